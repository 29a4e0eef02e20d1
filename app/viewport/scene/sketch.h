#pragma once

#include "app/viewport/scene/scene_colors.h"
#include "core/kernel/math/report.h"
#include "core/levels/level.h"

#include <QRectF>
#include <QString>

namespace feelbench {

/// One instance of stroke.vert.
struct SketchStroke {
    enum Kind { line, dashed, shaft, head, spot };

    glm::vec3 start;
    glm::vec3 end;
    glm::vec4 color;
    float width;
    float kind;
    float on_top;
};

struct SketchPen {
    QColor color;
    double width = 2; ///< pixels
    bool dashed = false;
    bool on_top = false; ///< otherwise it is faint where something hides it
};

struct SketchLabel {
    Vec3 at{0};
    QString text;
    double opacity = 1;
    bool on_top = true;
    bool below = false; ///< otherwise it stands above the point
    bool centred = false;
};

struct LegendEntry {
    QString name;
    QColor color;
    DebugShape::Kind shape;
};

/// The lines, arrows and words that one frame draws over the scene.
class ViewSketch {
public:
    /// Strokes are measured from `origin`, and widened by `emphasis`.
    explicit ViewSketch(const Vec3& origin = Vec3(0), double emphasis = 1) : origin_(origin), emphasis_(emphasis) {}

    void line(const Vec3& from, const Vec3& to, const SketchPen& pen);
    void polyline(const std::vector<Vec3>& points, const SketchPen& pen);
    void arrow(const Vec3& from, const Vec3& to, const SketchPen& pen);
    /// The pen's width is its diameter.
    void dot(const Vec3& at, const SketchPen& pen);
    void circle(const Vec3& center, double radius, const SketchPen& pen, const Vec3& axis = up);
    void sphere(const Vec3& center, double radius, const SketchPen& pen);
    void box(const Placement& placement, const Vec3& size, const SketchPen& pen);
    void label(SketchLabel label) { labels_.push_back(std::move(label)); }
    /// Keeps the level's own labels out of a part of the view.
    void keep_clear(const QRectF& pixels) { kept_clear_ = pixels; }
    /// A name is listed once, however often it is given.
    void explain(const QString& name, const QColor& color, DebugShape::Kind shape = DebugShape::Kind::line);

    const std::vector<SketchStroke>& strokes() const { return strokes_; }
    const std::vector<SketchLabel>& labels() const { return labels_; }
    const QRectF& kept_clear() const { return kept_clear_; }
    const std::vector<LegendEntry>& legend() const { return legend_; }

private:
    void add(const Vec3& from, const Vec3& to, const SketchPen& pen, SketchStroke::Kind kind);

    Vec3 origin_;
    double emphasis_;
    std::vector<SketchStroke> strokes_;
    std::vector<SketchLabel> labels_;
    std::vector<LegendEntry> legend_;
    QRectF kept_clear_;
};

/// A closed ring: its last point is its first.
std::vector<Vec3> circle_points(const Vec3& center, double radius, const Vec3& axis);

} // namespace feelbench
