#version 100
// Clouds of gas, in a band round the sky. Alpha carries the planet's weather for sky.frag.
precision highp float;
varying vec2 uv;
uniform vec4 attitude;
uniform vec4 lens;  // from uv to a direction: scale, then shift

float hash(vec3 p) {
    p = fract(p * vec3(0.1031, 0.1130, 0.0973) + 0.37);
    p += dot(p, p.yxz + 33.33);
    return fract((p.x + p.y) * p.z);
}

float noise(vec3 p) {
    vec3 i = floor(p);
    vec3 f = smoothstep(0.0, 1.0, p - i);
    vec2 o = vec2(0.0, 1.0);
    vec4 low = vec4(hash(i), hash(i + o.yxx), hash(i + o.xyx), hash(i + o.yyx));
    vec4 high = vec4(hash(i + o.xxy), hash(i + o.yxy), hash(i + o.xyy), hash(i + o.yyy));
    vec4 z = mix(low, high, f.z);
    vec2 y = mix(z.xy, z.zw, f.y);
    return mix(y.x, y.y, f.x);
}

void main() {
    vec3 ray = normalize(vec3(uv * lens.xy - lens.zw, -1.0));
    ray += 2.0 * cross(attitude.xyz, cross(attitude.xyz, ray) + attitude.w * ray);

    float broad = noise(ray * 2.3 + 7.0);
    vec3 p = ray * 5.0 + broad * 1.3;
    float fine = noise(p) * 0.46 + noise(p * 2.1) * 0.28 + noise(p * 4.7) * 0.17 + noise(p * 10.3) * 0.09;
    float off = dot(ray, vec3(-0.32, 0.93, 0.17)) - 0.03 + (broad - 0.5) * 0.35;
    float gas = (0.2 + 0.35 * broad * broad + 0.8 * exp(-off * off * 12.0)) * smoothstep(0.22, 0.85, fine);
    float hue = 0.5 + 0.5 * sin(2.6 * ray.x + 2.0 * broad + 1.7 * ray.z + 0.9);
    vec3 colour = mix(mix(vec3(0.03, 0.17, 0.27), vec3(0.11, 0.14, 0.40), smoothstep(0.0, 0.5, hue)),
        vec3(0.30, 0.10, 0.34), smoothstep(0.5, 1.0, hue));
    // Stored at twice its strength, since eight bits would band it.
    gl_FragColor = vec4(colour * gas * 2.0, fine);
}
