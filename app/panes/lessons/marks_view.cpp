#include "app/panes/lessons/marks_view.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"
#include "core/lessons/marks_table.h"
#include "core/lessons/scenario.h"

#include <QGuiApplication>
#include <QHeaderView>

namespace feelbench {
namespace {

std::vector<MarkColumn> columns_on_screen(const Lesson& lesson) {
    std::vector<MarkColumn> columns = mark_columns(lesson);
    const auto place = [](const MarkColumn& column) {
        static const QStringList first{"student", "points", "result", "flags", "notes"};
        static const QStringList last{"handed in", "saved as", "id", "file", "other changes (ignored)"};
        const QString heading = qt_text(column.heading);
        return first.contains(heading) ? first.indexOf(heading) - first.size() : last.indexOf(heading) + 1;
    };
    std::erase_if(columns, [](const MarkColumn& c) { return c.heading == "goals met" || c.heading == "out of"; });
    std::ranges::stable_sort(columns, {}, place);
    return columns;
}

QTableWidgetItem* mark_item(const MarkColumn& column, const StudentMark& mark) {
    const Colors& colors = theme().colors();
    QString text = qt_text(column.cell(mark));
    // A site's long name for the file would hide what is said of it.
    if (const QString file = qt_text(mark.attempt.name); column.heading == "notes" && !file.isEmpty())
        text.remove(file + ", ").remove(file + ": ");
    auto* item = new QTableWidgetItem(text.simplified());
    if (column.heading == "result")
        item->setForeground(mark.result() == "pass"   ? colors.good
                            : mark.result() == "fail" ? colors.danger
                                                      : colors.warning);
    if (column.heading == "flags")
        item->setForeground(colors.warning);
    if (column.goal >= 0 && !text.isEmpty()) {
        const Measure& goal = mark.lesson->challenge().measures[column.goal];
        if (!is_met(goal, mark.attempt.measured[column.goal])) {
            item->setText(text + (mark.attempt.missed_unseen[column.goal] < 0 ? " ✕" : MarksView::tr(" ✕ unseen")));
            item->setForeground(colors.danger);
        }
        text = MarksView::tr("%1, and %2 is wanted").arg(text, qt_text(wanted_text(goal)));
    }
    if (!text.isEmpty())
        item->setToolTip(plain_tooltip(text));
    return item;
}

/// A long heading goes on two lines, parted at the space nearest to its middle.
QString on_two_lines(QString heading) {
    constexpr qsizetype longest_line = 14;
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(' ', middle);
    const qsizetype after = heading.indexOf(' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    if (heading.size() > longest_line && space >= 0 && !heading.contains('\n'))
        heading[space] = '\n';
    return heading;
}

} // namespace

MarksView::MarksView(QWidget* parent) : QTableWidget(parent) {
    setObjectName("marks");
    setAccessibleName(tr("Marks"));
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(this, &QTableWidget::cellClicked, this, &MarksView::row_chosen);
    connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().empty() && QGuiApplication::mouseButtons() == Qt::NoButton)
            emit row_chosen(selectedItems()[0]->row());
    });
}

void MarksView::show_marks(const Lesson& lesson, std::span<const StudentMark> marks) {
    const std::vector<MarkColumn> columns = columns_on_screen(lesson);
    const QSignalBlocker no_replay(this);
    clear();
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(static_cast<int>(marks.size()));
    for (int index = 0; index < columnCount(); ++index) {
        const MarkColumn& column = columns[index];
        QString heading = qt_text(column.label.empty() ? column.heading : column.label).replace(" (", "\n(");
        if (heading == "points")
            heading += tr("\n(of %1)").arg(full_points(lesson));
        // Each student has bounds of their own, which are in the cells' tooltips.
        if (column.goal >= 0 && !lesson.numbers.empty())
            heading = qt_text(lesson.challenge().measures[column.goal].label);
        setHorizontalHeaderItem(index, new QTableWidgetItem(on_two_lines(heading)));
        for (int row = 0; row < rowCount(); ++row)
            setItem(row, index, mark_item(column, marks[row]));
        // A long note must not push the other columns out of sight; its tooltip has all of it.
        resizeColumnToContents(index);
        setColumnWidth(index, std::min(columnWidth(index), 44 * fontMetrics().averageCharWidth()));
    }
}

} // namespace feelbench
