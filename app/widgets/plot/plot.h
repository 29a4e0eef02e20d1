#pragma once

#include "app/widgets/plot/plot_data.h"

#include <QWidget>

#include <memory>

namespace feelbench {

/// An x-y plot in the theme's colours. Its legend is a line above it, which gives the values under the mouse.
/// The wheel zooms x (y with Ctrl), a drag with the right or middle button pans, and a double click fits the data.
/// Setters are cheap: it is drawn once, later, and only if it can be seen.
class Plot : public QWidget {
    Q_OBJECT
public:
    explicit Plot(QWidget* parent = nullptr);
    ~Plot() override;

    /// With their units: "Gravity (m/s²)". Either may be empty.
    void set_axis_labels(const QString& x, const QString& y);
    /// Follows each number of the x axis, where there is no room for a label: " s".
    void set_x_suffix(const QString& suffix);
    /// Shown in the middle while there is nothing to draw.
    void set_placeholder(const QString& text);
    /// For a path seen from above: a metre is as long on both axes, and x need not increase.
    void set_equal_scales(bool equal);
    /// Pixels to leave free at the right of the legend, for the owner's buttons.
    void reserve_corner(int width);

    const std::vector<PlotCurve>& curves() const;
    /// The axes fit the curves, unless the user or set_x_range() has chosen a range.
    void set_curves(std::vector<PlotCurve> curves);
    void set_bands(std::vector<Band> bands);
    void set_flags(std::vector<Flag> flags);
    /// An upright line. The legend gives the values there while the mouse is elsewhere.
    void set_cursor(std::optional<double> x);
    /// Draws the mouse's line and values as if it were at `x`, so that several plots can share one.
    void set_hover(std::optional<double> x);

    Interval x_range() const;
    Interval y_range() const;
    void set_x_range(Interval range);
    /// Forgets any zoom.
    void fit();

    /// The legend as it reads now: "Speed 5.00 m/s".
    QStringList readout() const;
    /// In this widget's pixels.
    double pixel_of(double x) const;

    /// `plots` one above another, as the bytes of a file.
    static QByteArray png(const QList<Plot*>& plots);
    static QByteArray pdf(const QList<Plot*>& plots);

    QSize sizeHint() const override { return {360, 160}; }
    QSize minimumSizeHint() const override { return {150, 90}; }

signals:
    /// The left button was pressed, or dragged, at this x.
    void picked(double x);
    void hovered(std::optional<double> x);
    /// By the user.
    void x_range_changed(feelbench::Interval range);
    void fitted();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Private;
    std::unique_ptr<Private> d_;
};

} // namespace feelbench
