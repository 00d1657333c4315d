// The floor of a scene (see `picture::scene::Floor`): tints, numbers, mixing arrows, frost and walls.
// It reads a few texels a cell, so its cost depends on the pixels on screen and not on the board.
// Lengths are in physical pixels unless named otherwise, and colours blend as sRGB.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Look {
    backdrop: vec4<f32>,
    grout: vec4<f32>,
    wall: vec4<f32>,
    brick: vec4<f32>,
    mortar: vec4<f32>,
    frost: vec4<f32>,
    origin: vec2<f32>,
    cells: vec2<f32>,
    glyph: vec2<f32>,
    cell: f32,
    wall_width: f32,
    gap: f32,
    corner: f32,
    number_inset: f32,
    glow: f32,
    top: f32,
    lag: f32,
    arrows: f32,
    drift: f32,
    chill: f32,
    shows_wind: u32,
    shows_dots: u32,
    crowded: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;
// Three boards, one under another: the temperatures that the colours are leaving, as the bits of
// floats, then the numbers on show, then the temperatures that drove mixing.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var heat: texture_2d<u32>;
// By post: the walls that meet there and what is on the cell below and to its right, as flags,
// then the colour of that cell's dot.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var plan: texture_2d<u32>;
// Row 0 is the tint at each share of the scale, and row 1 the ink that reads on it.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var ramp: texture_2d<f32>;
// The digits, then the degree sign and the plus sign, side by side.
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var digits: texture_2d<f32>;

const UP = 1u;
const RIGHT = 2u;
const DOWN = 4u;
const LEFT = 8u;
const BRICKS = 16u;
const PIECE = 32u;
const LEAVING = 0;
const NUMBER = 1;
const BEFORE_MIXING = 2;
const FAR = 1e5;

fn cover(distance: f32) -> f32 {
    return clamp(0.5 - distance, 0.0, 1.0);
}

fn rounded_box(at: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(at) - half_size + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

fn post_at(post: vec2<f32>) -> vec4<u32> {
    return textureLoad(plan, vec2<i32>(clamp(post, vec2(0.0), look.cells)), 0);
}

fn heat_at(cell: vec2<f32>, board: i32) -> u32 {
    let at = vec2<i32>(clamp(cell, vec2(0.0), look.cells - 1.0));
    return textureLoad(heat, at + vec2(0, board * i32(look.cells.y)), 0).x;
}

// The distance to the middle of the nearest wall, of the four that can meet at the nearest post.
fn wall_distance(at: vec2<f32>) -> f32 {
    let post = clamp(round(at / look.cell), vec2(0.0), look.cells);
    let arms = post_at(post).x & (UP | RIGHT | DOWN | LEFT);
    let offset = at - post * look.cell;
    let along_x = select(LEFT, RIGHT, offset.x > 0.0);
    let along_y = select(UP, DOWN, offset.y > 0.0);
    var nearest = select(FAR, length(offset), arms != 0u);
    nearest = min(nearest, select(FAR, abs(offset.y), (arms & along_x) != 0u));
    return min(nearest, select(FAR, abs(offset.x), (arms & along_y) != 0u));
}

fn bricks(at: vec2<f32>) -> vec3<f32> {
    let size = look.cell / vec2(3.0, 6.0);
    let course = floor(at.y / size.y);
    let shifted = at / size + vec2(course * 0.5, 0.0);
    let joint = (0.5 - abs(fract(shifted) - 0.5)) * size;
    let shade = 0.94 + 0.12 * fract(sin(dot(floor(shifted), vec2(12.99, 78.23))) * 43758.5);
    let mortar = cover(min(joint.x, joint.y) - look.cell * 0.008) * step(3.0, size.y);
    return mix(look.brick.rgb * shade, look.mortar.rgb, mortar);
}

// How much of the pixel the number `value` covers, when written from the top left of `inside`.
fn number(inside: vec2<f32>, value: u32) -> f32 {
    let at = floor(inside - look.number_inset);
    if any(at < vec2(0.0)) || at.y >= look.glyph.y {
        return 0.0;
    }
    var count = 1;
    for (var rest = value; rest >= 10u; rest /= 10u) {
        count += 1;
    }
    let slot = i32(at.x / look.glyph.x);
    let place = slot - i32(look.shows_wind);
    if slot > count {
        return 0.0;
    }
    var glyph = value;
    for (var later = place + 1; later < count; later += 1) {
        glyph /= 10u;
    }
    glyph = select(select(glyph % 10u, 10u, place == count), 11u, place < 0);
    let x = at.x + (f32(glyph) - f32(slot)) * look.glyph.x;
    return textureLoad(digits, vec2<i32>(vec2(x, at.y)), 0).r;
}

// The distance to the arrow on the nearest edge across `axis`, sized by what crosses it.
fn arrow_distance(at: vec2<f32>, axis: vec2<f32>, arm: u32) -> f32 {
    let across = axis.yx;
    let after = round(at / look.cell) * axis + floor(at / look.cell) * across;
    let offset = at - (after + 0.5 * across) * look.cell;
    if length(offset) > 0.2 * look.cell {
        return FAR;
    }
    let flow = trunc((f32(heat_at(after - axis, BEFORE_MIXING)) - f32(heat_at(after, BEFORE_MIXING))) / 4.0);
    if flow == 0.0 || (post_at(after).x & arm) != 0u {
        return FAR;
    }
    let size = look.cell * min(0.03 + 0.02 * sqrt(abs(flow)), 0.11);
    let ahead = dot(offset, axis) * sign(flow) - look.drift * look.cell - size * 0.5;
    let folded = vec2(ahead, abs(dot(offset, across)));
    let leg = vec2(-0.85, 1.0) * size;
    let nearest = leg * clamp(dot(folded, leg) / dot(leg, leg), 0.0, 1.0);
    return distance(folded, nearest) - max(size * 0.22, 0.7);
}

fn floor_colour(at: vec2<f32>, cell: vec2<f32>, post: vec4<u32>, depth: f32) -> vec3<f32> {
    let held = heat_at(cell, NUMBER);
    let inside = at - cell * look.cell;
    let degrees = mix(f32(held), bitcast<f32>(heat_at(cell, LEAVING)), look.lag);
    let shade = i32(clamp(degrees / look.top, 0.0, 1.0) * 255.0 + 0.5);
    var tint = textureLoad(ramp, vec2(shade, 0), 0).rgb;
    let ink = textureLoad(ramp, vec2(shade, 1), 0).rgb;

    // Frost creeps in from the frame in needles of uneven length.
    let along = (at.x + at.y) / look.cell;
    let needles = abs(fract(along * 9.0) - 0.5) + abs(fract(along * 14.3) - 0.5) + abs(fract(along * 3.7) - 0.5);
    let reach = look.wall_width + look.cell * (0.035 + 0.06 * needles) * (0.5 + look.chill);
    let frost = 0.5 * (1.0 - smoothstep(0.0, reach, depth)) + 0.06 * step(depth, look.cell) * f32(look.shows_wind);
    tint = mix(tint, look.frost.rgb, frost * look.chill);

    let half_tile = vec2(look.cell - look.gap) / 2.0;
    let tile = cover(rounded_box(inside - look.cell / 2.0, half_tile, look.corner));
    var colour = mix(look.grout.rgb, tint, select(tile, 1.0, look.gap == 0.0));
    let taken = (post.x & PIECE) != 0u;
    if look.shows_dots == 1u && taken {
        let dot_colour = vec3<f32>(post.yzw) / 255.0;
        colour = mix(colour, dot_colour, cover(length(inside - look.cell / 2.0) - max(look.cell * 0.34, 1.2)));
    }
    let covered = look.crowded == 1u && taken;
    if look.glyph.x > 0.0 && !covered && (look.shows_wind == 0u || held > 0u) {
        colour = mix(colour, ink, number(inside, held));
    }
    if look.arrows > 0.0 {
        let arrow = min(arrow_distance(at, vec2(1.0, 0.0), DOWN), arrow_distance(at, vec2(0.0, 1.0), RIGHT));
        colour = mix(colour, look.grout.rgb, 0.5 * look.arrows * cover(arrow - 1.2));
        colour = mix(colour, vec3(1.0, 0.97, 0.93), look.arrows * cover(arrow));
    }
    return colour;
}

fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    return select(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, colour <= vec3(0.04045));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let at = mesh.position.xy - look.origin;
    let half_board = look.cells * look.cell / 2.0;
    let outside = rounded_box(at - half_board, half_board, 0.0);
    var colour: vec3<f32>;
    if outside > 0.0 {
        let halo = 1.0 - min(outside / look.glow, 1.0);
        colour = mix(look.backdrop.rgb, look.frost.rgb * 0.8, halo * halo * (0.2 + 0.2 * look.chill));
    } else {
        let cell = floor(at / look.cell);
        let post = post_at(cell);
        if (post.x & BRICKS) != 0u {
            colour = bricks(at);
        } else {
            colour = floor_colour(at, cell, post, -outside);
        }
    }
    if outside < look.wall_width * 1.5 {
        let radius = look.wall_width / 2.0;
        colour *= 1.0 - 0.35 * cover(wall_distance(at - vec2(0.0, radius)) - radius);
        let wall = wall_distance(at) - radius;
        let presence = min(look.wall_width, 1.0);
        // A dark edge sets a wall off from the palest tints.
        colour = mix(colour, look.grout.rgb, 0.7 * presence * cover(wall - radius / 3.0));
        colour = mix(colour, look.wall.rgb, presence * cover(wall));
    }
    return vec4(to_linear(colour), 1.0);
}
