#include "app/panes/reach/sheet_pdf.h"

#include "app/document/qt_text.h"
#include "app/widgets/pdf_page.h"

#include <QtWidgets>

namespace feelbench {
namespace {

// Lengths are in pixels at 96 to the inch.
constexpr double line_height = 17;
constexpr double least_chart_height = 210;
constexpr QRgb easy_ink = 0x9fd3ae;
constexpr QRgb tight_ink = 0xf3cb7e;

QString metres(double value) {
    return std::isnan(value) ? QString("–") : QString::number(value, 'f', 2);
}

class SheetPainter {
public:
    explicit SheetPainter(QPdfWriter& pdf) : pdf_(pdf), painter_(&pdf), width_(pdf.width()) {}

    void paint(const MetricsSheet& sheet) {
        heading(QObject::tr("Metrics sheet: %1").arg(qt_text(sheet.preset_name)), 20);
        line({{0, QObject::tr("Measured by simulation, in metres. A gap is from edge to edge, and its rise is how much "
                              "higher the far side is.")}});
        line({{0,
               QObject::tr("An easy gap (green) leaves %1 ticks for the first press. A tight one (amber) leaves fewer, "
                           "down to one.")
                   .arg(sheet.easy_ticks)}});
        heading(QObject::tr("Clearances"), 14);
        for (const MetricsSheet::Clearance& size : sheet.clearances)
            line({{0, qt_text(size.label)},
                  {0.25, metres(size.value) + ' ' + qt_text(size.unit)},
                  {0.37, qt_text(size.help)}});
        for (const MetricsSheet::Moves& moves : sheet.moves)
            paint_moves(moves);
    }

private:
    void set_type(int size, bool bold) {
        QFont font = QApplication::font();
        font.setPixelSize(size);
        font.setBold(bold);
        painter_.setFont(font);
    }

    void heading(const QString& text, int size) {
        set_type(size, true);
        y_ += size * 1.8;
        painter_.drawText(QPointF(0, y_), painter_.fontMetrics().elidedText(text, Qt::ElideRight, pdf_.width()));
        y_ += 6;
        set_type(10, false);
    }

    /// Each text starts at its share of the page's width.
    void line(const std::vector<std::pair<double, QString>>& cells, double height = line_height) {
        y_ += height;
        for (const auto& [share, text] : cells)
            painter_.drawText(QPointF(share * width_, y_ - 4), text);
    }

    void paint_moves(const MetricsSheet::Moves& moves) {
        constexpr double row = 13;
        const double height = std::max(least_chart_height, row * static_cast<double>(moves.bands.size() + 1));
        if (y_ + height + 50 > pdf_.height()) {
            pdf_.newPage();
            y_ = 0;
        }
        heading(QObject::tr("%1: ledges up to %2 m").arg(qt_text(moves.name), metres(moves.highest_ledge)), 14);
        const double top = y_;
        if (moves.bands.size() > 1)
            paint_chart(moves.bands, QRectF(36, top + 8, 0.68 * width_ - 36, height - 38));
        line({{0.74, QObject::tr("Rise")}, {0.83, QObject::tr("Easy")}, {0.92, QObject::tr("Tight")}}, row);
        std::for_each(moves.bands.rbegin(), moves.bands.rend(), [&](const MetricsSheet::Band& band) {
            line({{0.74, QString::number(band.rise)}, {0.83, metres(band.easy)}, {0.92, metres(band.tight)}}, row);
        });
        y_ = top + height;
    }

    void paint_chart(const std::vector<MetricsSheet::Band>& bands, const QRectF& area) {
        const double widest = std::ranges::max(bands, {}, &MetricsSheet::Band::tight).tight + 0.5;
        const double low = bands.front().rise;
        const double high = bands.back().rise;
        const auto at = [&](double gap, double rise) {
            return QPointF(area.left() + area.width() * gap / widest,
                           area.bottom() - area.height() * (rise - low) / (high - low));
        };
        for (const auto& [gap, ink] :
             {std::pair{&MetricsSheet::Band::tight, tight_ink}, {&MetricsSheet::Band::easy, easy_ink}}) {
            QPainterPath outline(at(0, low));
            for (const MetricsSheet::Band& band : bands)
                outline.lineTo(at(std::fmax(band.*gap, 0), band.rise));
            outline.lineTo(at(0, high));
            painter_.fillPath(outline, QColor(ink));
        }
        const auto rule = [&](const QPointF& from, const QPointF& to, double number, const QPointF& label) {
            painter_.setPen(QPen(number == 0 ? Qt::black : Qt::gray, 0.5));
            painter_.drawLine(from, to);
            painter_.setPen(Qt::black);
            painter_.drawText(QRectF(label - QPointF(20, 8), QSizeF(40, 16)), Qt::AlignCenter, QString::number(number));
        };
        const double across = std::ceil(widest / 14);
        for (int mark = 0; mark * across <= widest; ++mark)
            rule(at(mark * across, low), at(mark * across, high), mark * across,
                 at(mark * across, low) + QPointF(0, 9));
        const double upward = std::ceil((high - low) / 14);
        for (int mark = static_cast<int>(std::ceil(low / upward)); mark * upward <= high; ++mark)
            rule(at(0, mark * upward), at(widest, mark * upward), mark * upward, at(0, mark * upward) - QPointF(11, 0));
        painter_.drawText(QRectF(area.left(), area.bottom() + 15, area.width(), 16), Qt::AlignCenter,
                          QObject::tr("Gap (m)"));
        painter_.save();
        painter_.translate(0, area.bottom());
        painter_.rotate(-90);
        painter_.drawText(QRectF(0, 0, area.height(), 16), Qt::AlignCenter, QObject::tr("Rise (m)"));
        painter_.restore();
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    double width_;
    double y_ = 0;
};

} // namespace

std::string sheet_pdf(const MetricsSheet& sheet) {
    return pdf_bytes(QObject::tr("Metrics sheet: %1").arg(qt_text(sheet.preset_name)),
                     [&](QPdfWriter& pdf) { SheetPainter(pdf).paint(sheet); });
}

} // namespace feelbench
