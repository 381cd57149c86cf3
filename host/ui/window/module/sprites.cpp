#include "ui/window/module/sprites.hpp"

#include "ui/window/module/figures.hpp"

#include <vector>

namespace host::ui::window {
namespace {

constexpr Colour shadow = 0x12141c;

Colour lighter(Colour colour, double share) {
    return visual::mix(colour, visual::pure_white, share);
}

Colour darker(Colour colour, double share) {
    return visual::mix(colour, visual::pure_black, share);
}

// In each of these lists, the first layer is the whole picture's silhouette.

std::vector<Layer> role_layers(Role role, Colour ink) {
    switch (role) {
        case Role::wall:
            return {{box({0, 0}, {2, 2}, 0), darker(ink, 0.35)},
                    {box({0, -0.5}, {0.94, 0.44}, 0.12), ink},
                    {mirrored(box({1, 0.5}, {0.94, 0.44}, 0.12)), darker(ink, 0.08)}};
        case Role::player:
            return {{disc({0, 0}, 0.82), ink},
                    {mirrored(box({0.3, -0.1}, {0.12, 0.22}, 0.12)), shadow}};
        case Role::body: return {{box({0, 0}, {0.84, 0.84}, 0.45), ink}};
        case Role::treasure:
            return {{polygon({{-0.44, -0.6}, {0.44, -0.6}, {0.8, -0.14}, {0, 0.78}, {-0.8, -0.14}},
                             0.04),
                     darker(ink, 0.12)},
                    {polygon({{-0.44, -0.6}, {0.44, -0.6}, {0.8, -0.14}, {-0.8, -0.14}}),
                     lighter(ink, 0.45)},
                    {polygon({{-0.3, -0.14}, {0.3, -0.14}, {0, 0.76}}), ink}};
        case Role::hazard: {
            const Figure tongues =
                polygon({{0.1, -0.9}, {0.56, 0.08}, {-0.57, 0.2}, {-0.52, -0.48}, {-0.24, -0.2}});
            const Figure heart = polygon({{0.04, -0.18}, {0.27, 0.36}, {-0.27, 0.36}});
            return {{either(disc({0, 0.28}, 0.6), tongues), visual::mix(ink, 0xff2020, 0.4)},
                    {either(disc({0, 0.48}, 0.3), heart), lighter(ink, 0.4)}};
        }
        case Role::enemy:
            return {
                {star(8, 0.84, 0.62, 0.06), ink},
                {mirrored(polygon({{0.12, -0.02}, {0.44, -0.24}, {0.38, 0.14}}, 0.05)), shadow}};
        case Role::shot:
            return {{star(4, 0.7, 0.2, 0.04), ink},
                    {disc({0, 0}, 0.1), ink, 0.85},
                    {star(4, 0.5, 0.13, 0.02), lighter(ink, 0.85)}};
        case Role::exit:
            return {{either(disc({0, -0.18}, 0.68), box({0, 0.35}, {0.68, 0.53}, 0.05)), ink},
                    {either(disc({0, -0.16}, 0.42), box({0, 0.38}, {0.42, 0.51}, 0)),
                     darker(ink, 0.72)}};
        default: return {};
    }
}

std::vector<Layer> ship_layers(double turns, Colour ink) {
    const Figure hull =
        polygon({{0, -0.86}, {0.3, -0.1}, {0.26, 0.56}, {-0.26, 0.56}, {-0.3, -0.1}}, 0.03);
    const Figure wings = polygon({{0, -0.4}, {0.8, 0.44}, {0.8, 0.74}, {0, 0.44}}, 0.03);
    return {{turned(either(hull, mirrored(wings)), turns), darker(ink, 0.25)},
            {turned(polygon({{-0.14, 0.6}, {0.14, 0.6}, {0, 0.92}}, 0.03), turns), 0xffa53a},
            {turned(hull, turns), ink},
            {turned(box({0, -0.12}, {0.12, 0.22}, 0.12), turns), shadow}};
}

std::vector<Layer> shape_layers(Shape shape, Colour ink) {
    const Figure diagonals =
        mirrored(either(stroke({0, 0}, {0.52, 0.52}, 0.1), stroke({0, 0}, {0.52, -0.52}, 0.1)));
    switch (shape) {
        case Shape::outline: return {{edge_of(box({0, 0}, {0.82, 0.82}, 0.14), 0.06), ink}};
        case Shape::disc:
            return {{disc({0, 0}, 0.8), ink},
                    {edge_of(disc({0, 0}, 0.58), 0.04), darker(ink, 0.14)}};
        case Shape::ring: return {{edge_of(disc({0, 0}, 0.6), 0.12), ink}};
        case Shape::diamond:
            return {{polygon({{0, -0.7}, {0.7, 0}, {0, 0.7}, {-0.7, 0}}, 0.06), ink}};
        case Shape::star: return {{turned(star(5, 0.8, 0.36, 0.04), -0.25), ink}};
        case Shape::cross: return {{diagonals, ink}};
        case Shape::box:
            return {{box({0, 0}, {0.78, 0.78}, 0.12), ink},
                    {box({0, 0}, {0.56, 0.56}, 0.03), darker(ink, 0.35)},
                    {diagonals, ink}};
        case Shape::flag:
            return {{either(polygon({{-0.3, -0.6}, {0.56, -0.24}, {-0.3, 0.12}}, 0.04),
                            either(stroke({-0.3, -0.6}, {-0.3, 0.6}, 0.06),
                                   stroke({-0.52, 0.62}, {0.04, 0.62}, 0.07))),
                     ink}};
        case Shape::mine:
            return {
                {either(disc({0, 0}, 0.5), star(8, 0.72, 0.36, 0.04)), ink},
                {disc({-0.16, -0.16}, 0.11), visual::is_dark(ink) ? lighter(ink, 0.9) : shadow}};
        case Shape::pit:
            return {{box({0, 0}, {0.86, 0.7}, 0.7), darker(ink, 0.3)},
                    {box({0, 0}, {0.76, 0.6}, 0.6), darker(ink, 0.68)},
                    {box({0, 0.15}, {0.68, 0.45}, 0.45), visual::pure_black}};
        case Shape::ship_up: return ship_layers(0, ink);
        case Shape::ship_right: return ship_layers(0.25, ink);
        case Shape::ship_down: return ship_layers(0.5, ink);
        case Shape::ship_left: return ship_layers(0.75, ink);
        default: return {};
    }
}

}  // namespace

Image draw_sprite(const Sprite& sprite) {
    std::vector<Layer> layers = sprite.shape == Shape::none
                                    ? role_layers(sprite.role, sprite.ink)
                                    : shape_layers(sprite.shape, sprite.ink);
    if (!layers.empty() && sprite.rim != sprite.ink) {
        const double reach = std::max(0.04, 2.0 / sprite.side);
        layers.insert(layers.begin(), {edge_of(layers.front().figure, reach), sprite.rim});
    }
    return draw_layers(layers, sprite.side);
}

}  // namespace host::ui::window
