#include "app/widgets/plot/plot.h"

#include "app/widgets/plot/plot_scene.h"
#include "app/widgets/theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <qcustomplot.h>

namespace feelbench {
namespace {

constexpr QSize picture_size{900, 260};

class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override {
        painter->setFont(parentPlot()->xAxis->tickLabelFont());
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

/// Steps of 1, 2 and 5, and numbers that read the same in any locale.
class PlainTicker : public QCPAxisTicker {
public:
    QString suffix;

protected:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / mTickCount, &magnitude);
        return pickClosest(mantissa, {1, 2, 5, 10}) * magnitude;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return QString::number(std::abs(tick) < 1e-12 ? 0 : tick, 'g', 7) + suffix;
    }
};

void style_axis(QCPAxis& axis, const QFont& font) {
    const Colors& colors = theme().colors();
    axis.setBasePen(QPen(colors.border, 0));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(colors.muted);
    axis.setTickLabelFont(font);
    axis.setTickLabelPadding(3);
    axis.setLabelColor(colors.muted);
    axis.setLabelFont(font);
    axis.setLabelPadding(2);
    axis.setPadding(3);
    axis.grid()->setPen(QPen(colors.grid, 0));
    axis.grid()->setZeroLinePen(QPen(colors.border, 0));
}

/// Whether it crosses the plot so often that only a hairline can be drawn quickly.
bool is_dense(const PlotCurve& curve, Interval y) {
    constexpr double most_crossings = 60;
    double travel = 0;
    for (std::size_t index = 1; index < curve.points.size(); ++index)
        if (const double rise = curve.points[index].y() - curve.points[index - 1].y(); std::isfinite(rise))
            travel += std::min(std::abs(rise), y.length());
    return travel > most_crossings * y.length();
}

} // namespace

struct Plot::Private {
    QCustomPlot* canvas = nullptr;
    QSharedPointer<PlainTicker> x_ticker{new PlainTicker};
    QSharedPointer<PlainTicker> y_ticker{new PlainTicker};
    PlotScene scene;
    bool x_chosen = false;
    bool y_chosen = false;
    std::optional<Interval> fitted_y;
    QPointF grab;

    QRect area() const { return canvas->axisRect()->rect(); }

    void redraw() const {
        if (canvas->isVisible())
            canvas->replot(QCustomPlot::rpQueuedReplot);
    }

    void restyle() const {
        QFont font = QApplication::font();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        canvas->setBackground(theme().colors().base);
        style_axis(*canvas->xAxis, font);
        style_axis(*canvas->yAxis, font);
        redraw();
    }

    void fit_axes() {
        const std::optional<Interval> across = x_chosen ? std::nullopt : scene.x_extent();
        if (across)
            scene.x = across->length() > 0 ? *across : Interval{across->from - 1, across->to + 1};
        if (const auto data = scene.y_extent(scene.x); data && !y_chosen) {
            fitted_y = scene.equal_scales ? *data : steady_range(fitted_y, *data);
            scene.y = *fitted_y;
        }
        if (across && scene.equal_scales)
            scene.x = scene.x.scaled(1.1, std::midpoint(scene.x.from, scene.x.to));
    }

    /// Widens one axis, so that a unit is as long on both.
    void equalise(QSize size) {
        const double scale = std::max(scene.x.length() / size.width(), 1.1 * scene.y.length() / size.height());
        canvas->xAxis->setRange(std::midpoint(scene.x.from, scene.x.to), scale * size.width(), Qt::AlignCenter);
        canvas->yAxis->setRange(std::midpoint(scene.y.from, scene.y.to), scale * size.height(), Qt::AlignCenter);
    }

    /// Hands the scene to QCustomPlot. A stroke wider than 1 is several times slower to draw.
    void prepare(QSize size, double stroke_width) {
        const QFontMetrics font(canvas->xAxis->tickLabelFont());
        const QMargins margins(font.horizontalAdvance("-000") + 8, scene.legend_height(font, size.width()), 14, 0);
        const QSize inner = size.shrunkBy(margins + QMargins(0, 0, 0, font.height() + 6)).expandedTo({1, 1});
        canvas->axisRect()->setMinimumMargins(margins);
        x_ticker->setTickCount(std::max(2, inner.width() / (font.height() * 5)));
        y_ticker->setTickCount(
            std::max(inner.height() < font.height() * 4 ? 2 : 3, inner.height() / (font.height() * 2)));
        canvas->xAxis->setRange(scene.x.from, scene.x.to);
        canvas->yAxis->setRange(scene.y.from, scene.y.to);
        if (scene.equal_scales)
            equalise(inner);
        canvas->clearPlottables();
        // The first curve matters most, so it goes on top.
        std::for_each(scene.curves.rbegin(), scene.curves.rend(),
                      [&](const PlotCurve& curve) { add_curve(curve, is_dense(curve, scene.y) ? 0 : stroke_width); });
    }

    void add_curve(const PlotCurve& curve, double stroke_width) const {
        QVector<QCPCurveData> points;
        points.reserve(std::ssize(curve.points));
        for (const QPointF& point : curve.points)
            points.emplace_back(points.size(), point.x(), std::isfinite(point.y()) ? point.y() : qQNaN());
        auto* line = new QCPCurve(canvas->xAxis, canvas->yAxis);
        line->data()->set(points, true);
        line->setPen(QPen(curve.color, stroke_width, pen_style(curve.stroke)));
        if (curve.stroke == Stroke::dots) {
            line->setLineStyle(QCPCurve::lsNone);
            line->setScatterStyle({QCPScatterStyle::ssDisc, 7});
        }
    }

    static void paint_all(const QList<Plot*>& plots, QCPPainter& painter) {
        for (Plot* plot : plots) {
            Private& d = *plot->d_;
            const PlotScene on_screen = d.scene;
            d.scene.hover = d.scene.cursor = std::nullopt;
            d.prepare(picture_size, 1.5);
            d.canvas->toPainter(&painter, picture_size.width(), picture_size.height());
            painter.translate(0, picture_size.height());
            d.scene = on_screen;
            d.redraw();
        }
    }
};

Plot::Plot(QWidget* parent) : QWidget(parent), d_(std::make_unique<Private>()) {
    QCustomPlot* canvas = d_->canvas = new QCustomPlot(this);
    canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    canvas->setAttribute(Qt::WA_OpaquePaintEvent);
    canvas->setFocusPolicy(Qt::NoFocus);
    canvas->setAutoAddPlottableToLegend(false);
    canvas->layer("overlay")->setMode(QCPLayer::lmLogical);
    canvas->xAxis->setTicker(d_->x_ticker);
    canvas->yAxis->setTicker(d_->y_ticker);
    new PaintedLayer(canvas, "grid", [this](QPainter& painter) { d_->scene.paint_behind(painter, d_->area()); });
    new PaintedLayer(canvas, "overlay", [this](QPainter& painter) {
        d_->scene.paint_in_front(painter, d_->area(), d_->canvas->viewport().width());
    });
    connect(canvas, &QCustomPlot::beforeReplot, this, [this] {
        // QCustomPlot draws a width of exactly 1 as one device pixel, which is faint on a dense screen.
        d_->prepare(size(), std::max(theme().emphasis(), devicePixelRatioF() > 1 ? 1.25 : 1));
    });
    connect(&theme(), &Theme::changed, this, [this] { d_->restyle(); });
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    d_->restyle();
}

Plot::~Plot() = default;

void Plot::set_axis_labels(const QString& x, const QString& y) {
    d_->canvas->xAxis->setLabel(x);
    d_->canvas->yAxis->setLabel(y);
    d_->redraw();
}

void Plot::set_x_suffix(const QString& suffix) {
    d_->x_ticker->suffix = d_->scene.x_suffix = suffix;
    d_->redraw();
}

void Plot::set_placeholder(const QString& text) {
    d_->scene.placeholder = text;
    d_->redraw();
}

void Plot::set_equal_scales(bool equal) {
    d_->scene.equal_scales = equal;
    fit();
}

void Plot::reserve_corner(int width) {
    d_->scene.corner = width;
    d_->redraw();
}

const std::vector<PlotCurve>& Plot::curves() const {
    return d_->scene.curves;
}

void Plot::set_curves(std::vector<PlotCurve> curves) {
    if (!std::ranges::equal(curves, d_->scene.curves, {}, &PlotCurve::name, &PlotCurve::name))
        d_->fitted_y.reset();
    d_->scene.curves = std::move(curves);
    d_->fit_axes();
    d_->redraw();
}

void Plot::set_bands(std::vector<Band> bands) {
    d_->scene.bands = std::move(bands);
    d_->redraw();
}

void Plot::set_flags(std::vector<Flag> flags) {
    d_->scene.flags = std::move(flags);
    d_->redraw();
}

void Plot::set_cursor(std::optional<double> x) {
    d_->scene.cursor = x;
    d_->redraw();
}

void Plot::set_hover(std::optional<double> x) {
    d_->scene.hover = x;
    d_->redraw();
}

Interval Plot::x_range() const {
    return d_->scene.x;
}

Interval Plot::y_range() const {
    return d_->scene.y;
}

void Plot::set_x_range(Interval range) {
    if (!(range.length() > 1e-6 && range.length() < 1e12))
        return;
    d_->scene.x = range;
    d_->x_chosen = true;
    d_->redraw();
}

void Plot::fit() {
    d_->x_chosen = d_->y_chosen = false;
    d_->fitted_y.reset();
    d_->fit_axes();
    d_->redraw();
}

QStringList Plot::readout() const {
    QStringList lines;
    for (const PlotCurve& curve : d_->scene.curves)
        if (!curve.name.isEmpty())
            lines << d_->scene.legend_text(curve);
    return lines;
}

double Plot::pixel_of(double x) const {
    return d_->canvas->xAxis->coordToPixel(x);
}

QByteArray Plot::png(const QList<Plot*>& plots) {
    constexpr int sharpness = 2;
    QImage image(QSize(picture_size.width(), picture_size.height() * plots.size()) * sharpness, QImage::Format_RGB32);
    image.fill(theme().colors().base);
    QCPPainter painter(&image);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(sharpness, sharpness);
    Private::paint_all(plots, painter);
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray Plot::pdf(const QList<Plot*>& plots) {
    constexpr int dots_per_inch = 96;
    const QSizeF inches = QSizeF(picture_size.width(), picture_size.height() * plots.size()) / dots_per_inch;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setCreator("Feelbench");
    writer.setResolution(dots_per_inch);
    writer.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QCPPainter painter(&writer);
    painter.setModes({QCPPainter::pmVectorized, QCPPainter::pmNonCosmetic});
    Private::paint_all(plots, painter);
    painter.end();
    return file.data();
}

void Plot::mousePressEvent(QMouseEvent* event) {
    d_->grab = event->position();
    mouseMoveEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const QPointF moved = at - std::exchange(d_->grab, at);
    const QRect area = d_->area();
    const double x = d_->canvas->xAxis->pixelToCoord(std::clamp<double>(at.x(), area.left(), area.right() + 1));
    if (event->buttons() & (Qt::RightButton | Qt::MiddleButton)) {
        if (d_->y_chosen)
            d_->scene.y = y_range().shifted(moved.y() * d_->canvas->yAxis->range().size() / area.height());
        set_x_range(x_range().shifted(-moved.x() * d_->canvas->xAxis->range().size() / area.width()));
        emit x_range_changed(x_range());
    } else if (event->buttons() & Qt::LeftButton) {
        emit picked(x);
    }
    set_hover(area.contains(at.toPoint()) ? std::optional(x) : std::nullopt);
    emit hovered(d_->scene.hover);
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
    emit fitted();
}

void Plot::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const bool y_only = event->modifiers() & Qt::ControlModifier;
    if (y_only || d_->scene.equal_scales) {
        const Interval y = y_range().scaled(factor, d_->canvas->yAxis->pixelToCoord(event->position().y()));
        if (y.length() > 1e-6 && y.length() < 1e12)
            d_->scene.y = y;
        d_->y_chosen = true;
        d_->redraw();
    }
    if (!y_only) {
        const Interval x = x_range().scaled(factor, d_->canvas->xAxis->pixelToCoord(event->position().x()));
        set_x_range(x.shifted(-x.length() * event->angleDelta().x() / 1200));
        emit x_range_changed(x_range());
    }
}

void Plot::leaveEvent(QEvent* /*event*/) {
    set_hover(std::nullopt);
    emit hovered(std::nullopt);
}

void Plot::showEvent(QShowEvent* /*event*/) {
    d_->canvas->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    d_->canvas->resize(size());
}

} // namespace feelbench
