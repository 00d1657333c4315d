// The heat on the floor. This says again, line for line, what `blend` and `colour` say in
// `src/picture/scene/floor.rs`, which also describes each input. It reads a few texels a pixel, so
// its cost depends on the pixels on screen and not on the board. Colours blend as sRGB.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import bevy_render::color_operations::srgb_to_linear

struct Look {
    // The board's top left corner and the side of a cell, in physical pixels.
    origin: vec2<f32>,
    corner: vec2<f32>,
    cell: f32,
    flatness: f32,
    line_width: f32,
    dot_radius: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var shades: texture_2d<f32>;

const UP = 1u;
const RIGHT = 2u;
const DOWN = 4u;
const LEFT = 8u;
const WALL_ABOVE = 16u;
const WALL_ON_LEFT = 32u;
const FURNITURE = 64u;
const OUTDOORS = 128u;
// The rows of the shades, and the first two inks.
const TINTS = 0u;
const RIME = 1u;
const INKS = 2u;
const WALL_INK = 0u;
const FURNITURE_INK = 1u;

fn cell(at: vec2<f32>) -> vec4<u32> {
    let last = vec2<f32>(textureDimensions(cells)) - 1.0;
    return textureLoad(cells, vec2<u32>(clamp(floor(at) - look.corner, vec2(0.0), last)), 0);
}

fn shade(row: u32, index: u32) -> vec4<f32> {
    return textureLoad(shades, vec2(min(index, 255u), row), 0);
}

fn has(texel: vec4<u32>, flag: u32) -> bool {
    return (texel.z & flag) != 0u;
}

fn blend(at: vec2<f32>) -> vec2<f32> {
    let offset = fract(at) - 0.5;
    let toward = select(vec2(-1.0), vec2(1.0), offset >= vec2(0.0));
    let across = select(LEFT, RIGHT, toward.x > 0.0);
    let down = select(UP, DOWN, toward.y > 0.0);
    let own = cell(at);
    let beside = cell(at + vec2(toward.x, 0.0));
    let below = cell(at + vec2(0.0, toward.y));
    let far = cell(at + toward);
    let way_round = (has(own, across) && has(beside, down)) || (has(own, down) && has(below, across));
    let pull = pow(max(2.0 * abs(offset), vec2(1e-4)), vec2(look.flatness)) / 2.0;
    let weights = vec4(
        (1.0 - pull.x) * (1.0 - pull.y),
        pull.x * (1.0 - pull.y) * f32(has(own, across)),
        (1.0 - pull.x) * pull.y * f32(has(own, down)),
        pull.x * pull.y * f32(way_round),
    );
    let four = mat4x2(vec2<f32>(own.xy), vec2<f32>(beside.xy), vec2<f32>(below.xy), vec2<f32>(far.xy));
    let ragged = sin(7.0 * at.x + 2.0 * sin(5.0 * at.y)) + sin(8.0 * at.y + 2.0 * sin(9.0 * at.x));
    return four * weights / dot(weights, vec4(255.0)) + vec2(0.0, 0.05 * ragged);
}

fn colour(at: vec2<f32>) -> vec4<f32> {
    let own = cell(at);
    if has(own, OUTDOORS) {
        return vec4(0.0);
    } else if has(own, FURNITURE) {
        return shade(INKS, FURNITURE_INK);
    } else if look.flatness > 0.0 {
        let steps = vec2<u32>(max(blend(at) * 255.0 + 0.5, vec2(0.0)));
        let rime = shade(RIME, steps.y);
        return vec4(mix(shade(TINTS, steps.x).rgb, rime.rgb, rime.a), 1.0);
    }
    let inside = fract(at);
    if (has(own, WALL_ABOVE) && inside.y < look.line_width) || (has(own, WALL_ON_LEFT) && inside.x < look.line_width) {
        return shade(INKS, WALL_INK);
    } else if own.w > 0u && length(inside - 0.5) < look.dot_radius {
        return shade(INKS, own.w);
    }
    return shade(TINTS, own.x);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let srgb = colour((mesh.position.xy - look.origin) / look.cell);
#ifdef SRGB_OUTPUT
    return srgb;
#else
    return vec4(srgb_to_linear(srgb.rgb), srgb.a);
#endif
}
