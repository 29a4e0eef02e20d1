#include "app/widgets/save_dialog.h"

#include "app/document/qt_text.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"

#include <QFileDialog>
#include <QMessageBox>

namespace feelbench {
namespace {

/// Opens a new dialog without waiting. Once it has closed, `use` runs unless it was cancelled, and it is deleted.
void open_then(QFileDialog& dialog, const std::function<void(const Path&)>& use) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&dialog, &QDialog::accepted, &dialog, [&dialog, use] {
        try_or_show_error(dialog.parentWidget(), dialog.windowTitle(),
                          [&] { use(path_of(dialog.selectedFiles().value(0))); });
    });
    dialog.open();
}

QString type_in(const QString& filter) {
    return filter.section('.', -1).chopped(1);
}

/// Windows' dialog takes only the name from a selected file, and not its folder.
void suggest(QFileDialog& dialog, const QFileInfo& file) {
    if (file.isAbsolute())
        dialog.setDirectory(file.path());
    dialog.selectFile(file.fileName());
}

void set_up_saving(QFileDialog& dialog, const QStringList& filters, const QString& suggestion) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // it would ask about a name that may yet get its type
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(type_in(filters.first()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(type_in(filter)); });
    suggest(dialog, QFileInfo(suggestion));
}

/// Qt adds no type to a name with a dot, such as "hero v1.2".
QFileInfo file_to_save(const QFileDialog& dialog) {
    const QString typed = dialog.selectedFiles().value(0);
    const auto fits = [&](const QString& filter) { return typed.endsWith('.' + type_in(filter), Qt::CaseInsensitive); };
    return QFileInfo(std::ranges::any_of(dialog.nameFilters(), fits) ? typed : typed + '.' + dialog.defaultSuffix());
}

/// It deletes itself when it closes.
QMessageBox* replace_question(QWidget* parent, const QString& title, const QFileInfo& file) {
    auto* question =
        new QMessageBox(QMessageBox::Warning, title, QObject::tr("%1 already exists. Replace it?").arg(file.fileName()),
                        QMessageBox::Yes | QMessageBox::No, parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    return question;
}

} // namespace

Path ask_where_to_save(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestion,
                       const QString& folder) {
    QFileDialog dialog(parent, title, folder);
    set_up_saving(dialog, filters, suggestion);
    while (dialog.exec() == QDialog::Accepted) {
        const QFileInfo file = file_to_save(dialog);
        if (!file.exists() || replace_question(parent, title, file)->exec() == QMessageBox::Yes)
            return path_of(file.filePath());
        suggest(dialog, file);
    }
    return {};
}

QString filter_for(const QString& type) {
    return QString("%1 (*.%2)").arg(type.toUpper(), type);
}

void ask_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                 const std::function<void(const Path&)>& write) {
    auto* dialog = new QFileDialog(parent, title);
    set_up_saving(*dialog, {filter_for(QFileInfo(suggestion).suffix())}, suggestion);
    open_then(*dialog, [=](const Path&) {
        const QFileInfo file = file_to_save(*dialog);
        const Path path = path_of(file.filePath());
        if (is_built_in(path))
            throw Error(to_text(path) + ": this is among Feelbench's own files; choose another folder");
        if (!file.exists())
            return write(path);
        QMessageBox* question = replace_question(parent, title, file);
        QObject::connect(question, &QDialog::finished, parent, [=](int answer) {
            if (answer == QMessageBox::Yes)
                try_or_show_error(parent, title, [&] { write(path); });
            else
                ask_to_save(parent, title, file.filePath(), write);
        });
        question->open();
    });
}

void ask_for_file(QWidget* parent, const QString& title, const QString& filter,
                  const std::function<void(const Path&)>& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, QObject::tr("All files (*)")});
    open_then(*dialog, use);
}

void ask_for_folder(QWidget* parent, const QString& title, const std::function<void(const Path&)>& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    open_then(*dialog, use);
}

} // namespace feelbench
