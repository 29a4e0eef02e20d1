#include "app/panes/lessons/glossary_dialog.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/prose_view.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/lessons/markdown_blocks.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// Each paragraph, item of a list and row of a table, as Markdown on one line.
QStringList glossary_entries(const std::string& markdown) {
    QStringList entries;
    for (const MarkdownBlock& block : markdown_blocks(markdown)) {
        QStringList lines;
        for (const std::string_view line : block.lines)
            lines << qt_text(line).trimmed();
        if (lines[0].startsWith('|')) {
            for (const QString& row : lines.mid(2))
                entries << row.mid(1).chopped(row.size() > 1 ? 1 : 0).trimmed().replace(" | ", ":\u2002");
        } else if (block.kind != MarkdownBlock::Kind::heading) {
            entries << lines.join(' ').section(' ', block.kind == MarkdownBlock::Kind::item ? 1 : 0);
        }
    }
    return entries;
}

/// The term that was asked for comes before those that only mention it.
std::string matching_entries(const QStringList& entries, const QString& wanted) {
    const auto place_in = [&](QString entry) {
        return entry.replace("\\*", "\1")
            .remove('*')
            .remove('$')
            .replace('\1', '*')
            .indexOf(wanted, 0, Qt::CaseInsensitive);
    };
    QStringList found;
    std::ranges::copy_if(entries, std::back_inserter(found),
                         [&](const QString& entry) { return place_in(entry) >= 0; });
    std::ranges::stable_sort(found, {}, place_in);
    return (found.empty() ? QDialog::tr("The glossary has no such word.") : found.join("\n\n")).toStdString();
}

QDialog* make_glossary(QWidget& window) {
    static const Symbols no_symbols;
    const std::string markdown = read_text(data_folder() / "resources/lessons/glossary.md", 1);
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("glossary");
    dialog->setWindowTitle(QDialog::tr("Glossary"));
    auto* search = new QLineEdit;
    search->setObjectName("glossary_search");
    search->setPlaceholderText(QDialog::tr("Find a word"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* words = new ProseView(markdown, no_symbols);
    words->setObjectName("glossary_words");
    auto* sheet = new QWidget;
    auto* page = new QVBoxLayout(sheet);
    page->addWidget(words);
    page->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(sheet);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(search);
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(search, &QLineEdit::textChanged, words,
                     [words, markdown, entries = glossary_entries(markdown)](const QString& wanted) {
                         words->set_markdown(wanted.trimmed().isEmpty() ? markdown
                                                                        : matching_entries(entries, wanted.trimmed()));
                     });
    dialog->resize(dialog->fontMetrics().horizontalAdvance('0') * 80, window.height() * 4 / 5);
    return dialog;
}

} // namespace

void show_glossary(QWidget& window) {
    try_or_show_error(&window, QDialog::tr("The glossary cannot be opened"), [&] {
        auto* dialog = window.findChild<QDialog*>("glossary");
        dialog = dialog ? dialog : make_glossary(window);
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    });
}

} // namespace feelbench
