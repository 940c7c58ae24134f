#version 100
// A Gaussian blur along one axis.
precision highp float;
varying vec2 uv;
uniform sampler2D source;
uniform vec4 settings;  // xy: half a standard deviation

void main() {
    vec4 sum = vec4(0.0);
    for (int i = -5; i <= 5; i++) {
        float step = float(i);
        sum += vec4(texture2D(source, uv + settings.xy * step).rgb, 1.0) * exp(-step * step / 8.0);
    }
    gl_FragColor = sum / sum.a;
}
