#version 100
// The nebula, with a gas giant in front of it. src/gfx/sky.rs also knows where that is.
precision highp float;
varying vec2 uv;
uniform sampler2D clouds;
uniform vec4 attitude;
uniform vec4 lens;  // from uv to a direction: scale, then shift

const vec3 PLANET = vec3(0.6626, -0.5521, -0.5061);
const float COSINE = 0.84;
const vec3 SUN = vec3(-0.45, 0.77, 0.45);
const vec3 SPACE = vec3(0.016, 0.024, 0.05);
const vec3 AIR = vec3(0.22, 0.55, 1.0);

void main() {
    vec3 ray = normalize(vec3(uv * lens.xy - lens.zw, -1.0));
    ray += 2.0 * cross(attitude.xyz, cross(attitude.xyz, ray) + attitude.w * ray);
    vec4 gas = texture2D(clouds, uv);

    // Its middle is one unit away. `inside` is positive on its disc.
    float along = dot(ray, PLANET);
    float inside = along - COSINE;
    vec3 normal = normalize(ray * (along - sqrt(max(along * along - COSINE * COSINE, 0.0))) - PLANET);
    float day = 0.12 + 0.88 * smoothstep(-0.1, 0.95, dot(normal, SUN));
    float latitude = dot(normal, vec3(0.1, 0.86, -0.5)) + gas.a * 0.035;
    float bands = 0.8 + 0.11 * sin(latitude * 43.0) + 0.07 * sin(latitude * 111.0) + 0.04 * sin(latitude * 257.0);
    vec3 surface = (vec3(0.03, 0.11, 0.25) * bands + AIR * (0.4 * exp(-abs(inside) * 45.0) + 0.3 * exp(-abs(inside) * 400.0))) * day;
    vec3 space = SPACE + gas.rgb * 0.5 + AIR * day * (0.2 * exp(-abs(inside) * 55.0) + 0.3 * exp(-abs(inside) * 420.0));
    gl_FragColor = vec4(mix(space, SPACE + surface, smoothstep(-0.0005, 0.0005, inside)), 1.0);
}
