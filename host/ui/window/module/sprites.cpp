// A shape is a function from a place to its distance from the shape's edge, negative inside. A
// sprite's square runs from -1 to 1, with y downward. A pixel is covered as far as the edge is
// past its centre, which smooths the edges at any size.
#include "ui/window/module/sprites.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <vector>

namespace host::ui::window {
namespace {

using gamehost::Role;
using Place = std::complex<double>;
using Shape = std::function<double(Place)>;

struct Layer {
    Shape shape;
    Colour colour;
    /// Above 0, the shape is a glow that fades over this distance.
    double blur = 0;
};

Shape disc(Place centre, double radius) {
    return [=](Place place) { return std::abs(place - centre) - radius; };
}

Shape box(Place centre, Place half, double radius) {
    return [=](Place place) {
        const double x = std::abs((place - centre).real()) - half.real() + radius;
        const double y = std::abs((place - centre).imag()) - half.imag() + radius;
        return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) -
               radius;
    };
}

Shape polygon(std::vector<Place> corners, double rounding = 0) {
    return [corners = std::move(corners), rounding](Place place) {
        double nearest = 2;
        bool is_inside = false;
        Place from = corners.back();
        for (const Place to : corners) {
            // Seen so that the edge runs from 0 to 1 along the real axis.
            const Place seen = (place - from) / (to - from);
            const double gap = std::abs(seen - std::clamp(seen.real(), 0.0, 1.0));
            nearest = std::min(nearest, gap * std::abs(to - from));
            const bool spans = (from.imag() > place.imag()) != (to.imag() > place.imag());
            is_inside = is_inside != (spans && (seen.imag() > 0) == (to.imag() > from.imag()));
            from = to;
        }
        return (is_inside ? -nearest : nearest) - rounding;
    };
}

Shape star(int points, double outer, double inner, double rounding) {
    std::vector<Place> corners;
    corners.reserve(2 * static_cast<std::size_t>(points));
    for (int corner = 0; corner < 2 * points; ++corner) {
        corners.push_back(
            std::polar(corner % 2 == 0 ? outer : inner, corner * std::numbers::pi / points));
    }
    return polygon(std::move(corners), rounding);
}

Shape either(Shape one, Shape other) {
    return [one = std::move(one), other = std::move(other)](Place place) {
        return std::min(one(place), other(place));
    };
}

/// `shape` and its reflection, left to right.
Shape mirrored(Shape shape) {
    return [shape = std::move(shape)](Place place) {
        return shape({std::abs(place.real()), place.imag()});
    };
}

std::vector<Layer> layers_of(Role role) {
    constexpr Colour eye = 0x12141c;
    switch (role) {
        case Role::wall:
            return {{box({0, 0}, {2, 2}, 0), 0x2b3047},
                    {box({0, -0.5}, {0.94, 0.44}, 0.12), 0x434a6b},
                    {mirrored(box({1, 0.5}, {0.94, 0.44}, 0.12)), 0x3d4463}};
        case Role::player:
            return {{disc({0, 0}, 0.86), 0x5eead4},
                    {mirrored(box({0.3, -0.1}, {0.12, 0.22}, 0.12)), eye}};
        case Role::body: return {{box({0, 0}, {0.84, 0.84}, 0.45), 0x1fa595}};
        case Role::treasure:
            return {{polygon({{-0.44, -0.6}, {0.44, -0.6}, {0.8, -0.14}, {0, 0.78}, {-0.8, -0.14}},
                             0.04),
                     0xf2b01e},
                    {polygon({{-0.44, -0.6}, {0.44, -0.6}, {0.8, -0.14}, {-0.8, -0.14}}), 0xffe08a},
                    {polygon({{-0.3, -0.14}, {0.3, -0.14}, {0, 0.76}}), 0xffcd4a}};
        case Role::hazard:
            return {
                {either(
                     disc({0, 0.28}, 0.6),
                     polygon(
                         {{0.1, -0.9}, {0.56, 0.08}, {-0.57, 0.2}, {-0.52, -0.48}, {-0.24, -0.2}},
                         0.02)),
                 0xf9532f},
                {either(disc({0, 0.48}, 0.3),
                        polygon({{0.04, -0.18}, {0.27, 0.36}, {-0.27, 0.36}})),
                 0xffb347}};
        case Role::enemy:
            return {{star(8, 0.84, 0.62, 0.06), 0xd081f2},
                    {mirrored(polygon({{0.12, -0.02}, {0.44, -0.24}, {0.38, 0.14}}, 0.05)), eye}};
        case Role::shot:
            return {{disc({0, 0}, 0.1), 0x38bdf8, 0.85}, {star(4, 0.7, 0.2, 0.02), 0xe0f6ff}};
        case Role::exit:
            return {{either(disc({0, -0.18}, 0.68), box({0, 0.35}, {0.68, 0.53}, 0.05)), 0x6ad67a},
                    {either(disc({0, -0.16}, 0.42), box({0, 0.38}, {0.42, 0.51}, 0)), 0x17381f}};
        default: return {};
    }
}

/// The layers, each over those before it, as an ARGB word.
Uint32 blend_layers(const std::vector<Layer>& layers, Place place, double pixel) {
    std::array<double, 3> light{};
    double alpha = 0;
    for (const Layer& layer : layers) {
        const double distance = layer.shape(place);
        const double cover = layer.blur > 0
                                 ? std::pow(std::clamp(1 - distance / layer.blur, 0.0, 1.0), 2)
                                 : std::clamp(0.5 - distance / pixel, 0.0, 1.0);
        for (unsigned index = 0; index < light.size(); ++index) {
            light.at(index) =
                std::lerp(light.at(index), (layer.colour >> (8 * index)) & 0xffU, cover);
        }
        alpha = std::lerp(alpha, 1.0, cover);
    }
    auto word = static_cast<Uint32>(std::lround(alpha * 255)) << 24U;
    for (unsigned index = 0; alpha > 0 && index < light.size(); ++index) {
        word |= static_cast<Uint32>(std::lround(light.at(index) / alpha)) << (8 * index);
    }
    return word;
}

Image draw_layers(const std::vector<Layer>& layers, int side) {
    Image image = layers.empty() ? Image{} : make_image({side, side});
    const double pixel = 2.0 / std::max(1, side);
    for (int y = 0; image && y < side; ++y) {
        Uint32* const row =
            static_cast<Uint32*>(image->pixels) + std::ptrdiff_t{y} * image->pitch / 4;
        for (int x = 0; x < side; ++x) {
            row[x] = blend_layers(layers, {(x + 0.5) * pixel - 1, (y + 0.5) * pixel - 1}, pixel);
        }
    }
    return image;
}

}  // namespace

Image draw_sprite(Role role, int side) {
    return draw_layers(layers_of(role), side);
}

Image draw_disc(int diameter) {
    return draw_layers({{disc({0, 0}, 1), 0xffffff}}, diameter);
}

}  // namespace host::ui::window
