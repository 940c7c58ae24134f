#version 100
// Shrinks the world, keeping only what is bright enough to bloom.
precision highp float;
varying vec2 uv;
uniform sampler2D source;
uniform vec4 settings;  // xy: one texel of the target

const float THRESHOLD = 0.4;

void main() {
    vec3 sum = vec3(0.0);
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            vec3 colour = texture2D(source, uv + vec2(float(x), float(y)) * settings.xy / 3.0).rgb;
            // Judging by the strongest channel, and scaling all three alike, keeps the hue.
            float peak = max(colour.r, max(colour.g, colour.b));
            sum += colour * smoothstep(THRESHOLD, 1.0, peak);
        }
    }
    gl_FragColor = vec4(sum / 9.0, 1.0);
}
