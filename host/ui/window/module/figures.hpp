// Figures with smooth edges, at any size. An image's square runs from -1 to 1, with y downward.
#pragma once

#include "ui/window/module/image.hpp"

#include <complex>
#include <functional>
#include <vector>

namespace host::ui::window {

using Place = std::complex<double>;
/// Gives the distance from a place to the figure's edge, which is negative inside.
using Figure = std::function<double(Place)>;

Figure disc(Place centre, double radius);
Figure box(Place centre, Place half, double radius);
Figure polygon(std::vector<Place> corners, double rounding = 0);
Figure star(int points, double outer, double inner, double rounding);
Figure stroke(Place from, Place to, double radius);

Figure either(Figure one, Figure other);
/// The right half of `figure`, and its reflection.
Figure mirrored(Figure figure);
/// `figure`, turned clockwise.
Figure turned(Figure figure, double turns);
/// A band along the edge of `figure`, which reaches `reach` to each side.
Figure edge_of(Figure figure, double reach);

struct Layer {
    Figure figure;
    Colour colour;
    /// Above 0, the figure is a glow that fades over this distance.
    double blur = 0;
};

/// A square image of the layers, each over those before it. Null if there are none.
Image draw_layers(const std::vector<Layer>& layers, int side);

}  // namespace host::ui::window
