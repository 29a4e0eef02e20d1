#pragma once

#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

#include <functional>

namespace feelbench {

class Document;

/// Draws the agents' paths, and lets their corners be dragged, added and removed. Each change can be undone.
/// The functions that take a pixel return whether they used it.
class PathEditor {
public:
    PathEditor(Document& document, const Playback& playback) : document_(document), playback_(playback) {}

    bool has_paths() const;
    void paint(const Shot& shot, ViewSketch& sketch) const;

    /// Takes hold of a corner, or of the middle of a leg, which becomes a corner when it is dragged.
    bool press(const Shot& shot, const Vec2& pixel);
    bool drag(const Shot& shot, const Vec2& pixel);
    void release();
    bool remove_corner(const Shot& shot, const Vec2& pixel);
    /// At the end of the selected agent's path, or else of the path that ends nearest.
    bool append_corner(const Shot& shot, const Vec2& pixel);

private:
    struct Handle {
        std::size_t group = 0;
        std::size_t corner = 0; ///< for the middle of a leg, the number that a new corner would take
        bool is_middle = false;
        Vec3 place{0};
    };

    Vec3 place_of(const Vec2& corner) const;
    std::optional<Vec2> corner_under(const Shot& shot, const Vec2& pixel) const;
    std::vector<Handle> handles() const;
    std::optional<Handle> handle_at(const Shot& shot, const Vec2& pixel) const;
    void edit(std::size_t group, const QString& action, const std::function<void(std::vector<Vec2>&)>& change);

    Document& document_;
    const Playback& playback_;
    std::optional<Handle> held_;
    QString drag_action_;
};

} // namespace feelbench
