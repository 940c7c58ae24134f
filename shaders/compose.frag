#version 100
// Lays the world on its lit ground, and the bloom over both.
precision highp float;
varying vec2 uv;
uniform sampler2D world;
uniform sampler2D near;
uniform sampler2D middle;
uniform sampler2D far;
uniform vec4 settings;  // xy: where the light falls, z: strength of bloom

const vec3 GROUND = vec3(0.027, 0.043, 0.078);
const vec3 LIT = vec3(0.055, 0.105, 0.205);

void main() {
    vec2 off = (uv - settings.xy) * vec2(1.25, 1.0);
    vec3 ground = mix(GROUND, LIT, exp(-dot(off, off) * 6.0));
    vec4 shapes = texture2D(world, uv);
    vec3 colour = shapes.rgb + ground * (1.0 - shapes.a);

    vec3 bloom = texture2D(near, uv).rgb * 0.4 + texture2D(middle, uv).rgb * 0.75 + texture2D(far, uv).rgb * 1.1;
    // Screen blending, since adding would turn amber yellow.
    colour = 1.0 - (1.0 - colour) * (1.0 - min(bloom * settings.z, 1.0));

    vec2 edge = uv - 0.5;
    colour *= 1.0 - 0.5 * dot(edge, edge);
    // A little noise hides the bands that eight bits leave in dark gradients.
    float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    gl_FragColor = vec4(colour + (noise - 0.5) / 255.0, 1.0);
}
