#include "app/panes/sharing/report_pdf.h"

#include "app/document/qt_text.h"
#include "app/panes/sharing/report_graph.h"
#include "app/widgets/pdf_page.h"
#include "core/io/round_numbers.h"

#include <QtWidgets>

namespace feelbench {
namespace {

// Lengths are in pixels at 96 to the inch.
constexpr double row_height = 13;
constexpr double least_graph_height = 165;
constexpr double gutter = 18;

struct ReportTable {
    QString title;
    QStringList headings;
    std::vector<double> starts; ///< of each column, as a share of the width
    QList<QStringList> rows;
    qsizetype stressed = 0; ///< the rows after these are grey
    QString if_empty;
};

QString outcome_text(double value, std::string_view unit) {
    if (std::isnan(value))
        return "–";
    const double shown = rounded_to(value, 4);
    return (std::abs(shown) < 1e4 ? QString::number(shown, 'g', 4) : QString::number(shown, 'f', 0)) + ' ' +
           qt_text(unit);
}

QString change_text(const AbReport::Outcome& outcome) {
    const auto [a, b] = outcome.values;
    if (!outcome.differs())
        return QObject::tr("same");
    const double percent = 100 * (b - a) / std::abs(a);
    return std::abs(percent) < 1e4 ? QString::asprintf(std::abs(percent) < 10 ? "%+.1f%%" : "%+.0f%%", percent) : "";
}

ReportTable difference_table(const AbReport& report) {
    ReportTable table{QObject::tr("What differs"), {QObject::tr("Parameter"), "A", "B"}, {0, 0.48, 0.74}};
    for (const Difference& row : report.differences)
        table.rows.append({qt_text(row.label), qt_text(row.a), qt_text(row.b)});
    table.stressed = table.rows.size();
    table.if_empty = QObject::tr("A and B have the same parameters.");
    return table;
}

ReportTable outcome_table(const AbReport& report) {
    ReportTable table{QObject::tr("What that does"),
                      {QObject::tr("Outcome"), "A", "B", QObject::tr("A to B")},
                      {0, 0.43, 0.645, 0.86}};
    for (const AbReport::Outcome& row : report.outcomes) {
        table.rows.append({qt_text(row.metric->label), outcome_text(row.values[0], row.metric->unit),
                           outcome_text(row.values[1], row.metric->unit), change_text(row)});
        table.stressed += row.differs() ? 1 : 0;
    }
    return table;
}

/// Text that is too wide is set smaller, and then cut short.
void paint_text(QPainter& painter, const QRectF& box, const QString& text, int size, bool bold = false) {
    const QString line = text.left(400).simplified();
    set_report_type(painter, size, bold);
    for (int less = 1; less <= 2 && painter.fontMetrics().horizontalAdvance(line) > box.width(); ++less)
        set_report_type(painter, size - less, bold);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(line, Qt::ElideRight, qRound(box.width())));
}

void paint_table(QPainter& painter, const ReportTable& table, QRectF line, qsizetype room) {
    const auto paint_row = [&](const QStringList& cells, bool bold) {
        line.translate(0, row_height);
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const double start = table.starts[column];
            const double end = column + 1 < cells.size() ? table.starts[column + 1] : 1;
            paint_text(painter, line.adjusted(start * line.width(), 0, (end - 1) * line.width() - 4, 0), cells[column],
                       9, bold);
        }
    };
    painter.setPen(Qt::black);
    paint_text(painter, line.translated(0, -5), table.title, 13, true);
    paint_row(table.headings, true);
    painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 0.6)), Qt::black);
    const qsizetype shown = table.rows.size() <= room ? table.rows.size() : room - 1;
    for (qsizetype row = 0; row < shown; ++row) {
        if (row % 2 == 1)
            painter.fillRect(line.translated(0, row_height), QColor(0xf2f2f2));
        painter.setPen(row < table.stressed ? Qt::black : QColor(0x666666));
        paint_row(table.rows[row], false);
    }
    const qsizetype left = table.rows.size() - shown;
    if (table.rows.empty())
        paint_row({table.if_empty}, false);
    else if (left > 0)
        paint_row({shown < table.stressed
                       ? QObject::tr("And %1 more that differ, with no room here.").arg(table.stressed - shown)
                       : QObject::tr("And %1 more that are the same.").arg(left)},
                  true);
}

/// Returns where it ends.
double paint_header(QPainter& painter, const AbReport& report, double width) {
    paint_text(painter, {0, 0, width, 26}, QObject::tr("A and B"), 20, true);
    for (std::size_t side = 0; side < 2; ++side) {
        const QRectF box(side == 0 ? 0 : (width + gutter) / 2, 30, (width - gutter) / 2, 18);
        painter.setPen(report_pen(side));
        painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.left() + 26, box.center().y()));
        const std::string& name = report.names[side];
        paint_text(painter, box.adjusted(32, 0, 0, 0),
                   QString(side == 0 ? "A" : "B") + (name.empty() ? "" : ": " + qt_text(name)), 13, true);
    }
    painter.setPen(Qt::black);
    paint_text(painter, {0, 51, width, 14},
               qt_text(report.take) +
                   QObject::tr(" Outcomes are measured by simulation, and the largest change is first."),
               10);
    return 82;
}

} // namespace

std::string report_pdf(const AbReport& report) {
    return pdf_bytes(QObject::tr("A and B"), [&](QPdfWriter& pdf) {
        QPainter painter(&pdf);
        const double width = pdf.width();
        const double top = paint_header(painter, report, width);
        const ReportTable differing = difference_table(report);
        const ReportTable outcomes = outcome_table(report);
        const auto most =
            static_cast<qsizetype>((pdf.height() - top - 2 * least_graph_height - gutter) / row_height) - 2;
        // Outcomes that are the same give way to larger graphs.
        const qsizetype room = std::min(most, std::max({differing.rows.size(), outcomes.stressed + 1, qsizetype{22}}));
        const QRectF line(0, top, (width - gutter) / 2, row_height);
        paint_table(painter, differing, line, room);
        paint_table(painter, outcomes, line.translated((width + gutter) / 2, 0), room);

        const QRectF rest(QPointF(0, top + static_cast<double>(room + 2) * row_height + gutter),
                          QPointF(width, pdf.height()));
        const int count = static_cast<int>(report.graphs.size());
        const int columns = count <= 4 || rest.height() >= 3 * least_graph_height ? 2 : 3;
        const int rows = std::max(2, (count + columns - 1) / columns);
        const QSizeF size(width / columns, rest.height() / rows);
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            const int column = index % columns;
            paint_report_graph(painter, report.graphs[index],
                               {rest.topLeft() + QPointF(column * size.width(), row * size.height()), size});
        }
    });
}

} // namespace feelbench
