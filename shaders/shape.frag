#version 100
// Every shape and glyph, each as a signed distance, so that edges are smooth at any size.
// The kinds are numbered as in src/gfx/shape.rs.
precision highp float;

varying vec4 local;
varying vec4 style;
varying vec4 extra;
varying vec4 fill_colour;
varying vec4 stroke_colour;

uniform sampler2D atlas;

const float TAU = 6.2831853;

float cover(float distance) {
    return clamp(0.5 - distance * style.w, 0.0, 1.0);
}

void main() {
    vec2 p = local.xy;
    vec2 half_size = local.zw;
    vec2 along = p / half_size * 0.5 + 0.5;
    float kind = style.x;

    if (kind < 0.5) {
        // Glyph. extra: its corners in the atlas. style.z: the distance that the field spans.
        float field = texture2D(atlas, mix(extra.xy, extra.zw, along)).a;
        gl_FragColor = fill_colour * cover((0.5 - field) * style.z - 0.08 / style.w);
        return;
    }
    if (kind < 1.5) {
        // Wash, from fill to stroke. extra: the weights of x, y and distance from the centre,
        // and how far it fades towards its top and bottom.
        float radial = 1.0 - min(length(p / half_size), 1.0);
        float t = dot(extra.xyz, vec3(along, 1.0 - radial * radial));
        float across = p.y / half_size.y;
        gl_FragColor = mix(fill_colour, stroke_colour, t) * (1.0 - extra.w * across * across);
        return;
    }

    float d;
    float dash = 1.0;
    vec4 inside = fill_colour;
    if (kind < 2.5) {
        // Rounded box, which is also a circle and a line. extra.x: corner radius.
        vec2 q = abs(p) - half_size + extra.x;
        d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - extra.x;
    } else if (kind < 3.5) {
        // Triangle, with its base along the top. extra.x: where along that its apex is.
        vec2 left = vec2(extra.x + half_size.x, 2.0 * half_size.y);
        vec2 right = vec2(extra.x - half_size.x, 2.0 * half_size.y);
        vec2 q = p - vec2(extra.x, half_size.y);
        float sides = max((q.y * left.x - q.x * left.y) / length(left), (q.x * right.y - q.y * right.x) / length(right));
        // The last term blunts a sharp corner, whose stroke would otherwise run far past it.
        d = max(max(sides, -p.y - half_size.y), abs(p.x) - half_size.x);
    } else {
        float r = length(p);
        float angle = atan(p.y, p.x + 1e-6);
        if (kind < 4.5) {
            // Regular polygon with a corner ahead. extra.x: sides.
            float wedge = TAU / extra.x;
            d = r * cos(mod(angle, wedge) - wedge * 0.5) - half_size.x * cos(wedge * 0.5);
        } else if (kind < 5.5) {
            // Dashed circle. extra: dashes, the share of each that is drawn, and whether
            // the fill is cut to match.
            float off = abs(fract(angle / TAU * extra.x + 0.5) - 0.5) - extra.y * 0.5;
            dash = cover(off * TAU * half_size.x / extra.x);
            inside *= mix(1.0, dash, extra.z);
            d = r - half_size.x;
        } else {
            // Blob, dark in the middle like a cell under a lens. extra: radius, phase, spikes.
            float wave = 0.011 * sin(5.0 * angle + extra.y) + 0.014 * sin(3.0 * angle - 1.3 * extra.y)
                + 0.006 * sin(8.0 * angle + 0.7 * extra.y);
            float spike = abs(fract(angle / TAU * extra.z) - 0.5) * 0.28 - 0.07;
            d = extra.z > 0.0 ? (r - extra.x * (1.0 + spike)) * 0.7 : r - extra.x * (1.0 + wave);
            float rim = clamp(1.0 + d / extra.x, 0.0, 1.0);
            inside.rgb = mix(vec3(0.02, 0.035, 0.06) * inside.a, inside.rgb, 0.09 + 0.27 * rim * rim * rim);
            float membrane = cover(abs(d + extra.x * 0.14) - 0.5) * smoothstep(20.0, 40.0, extra.x);
            inside.rgb = mix(inside.rgb, fill_colour.rgb, 0.4 * membrane);
        }
    }

    float body = cover(d);
    vec4 colour = inside * body;
    if (style.y > 0.0) {
        float fade = 1.0 - clamp(d / style.y, 0.0, 1.0);
        colour += (style.z > 0.0 ? stroke_colour : fill_colour) * 0.34 * fade * fade * fade * (1.0 - body);
    }
    // A line thinner than a pixel is drawn a pixel wide and fainter, so that it does not shimmer.
    float width = max(style.z, 1.0 / style.w);
    vec4 edge = stroke_colour * cover(abs(d) - width * 0.5) * dash * style.z / width;
    gl_FragColor = edge + colour * (1.0 - edge.a);
}
