#include "app/widgets/save_dialog.h"

#include "app/document/qt_text.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"

#include <QFileDialog>
#include <QMessageBox>

namespace feelbench {
namespace {

/// Opens a new dialog without waiting, and deletes it when it closes.
void open_then(QFileDialog& dialog, const std::function<void(const Path&)>& use) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&dialog, &QFileDialog::fileSelected, &dialog, [&dialog, use](const QString& file) {
        try_or_show_error(dialog.parentWidget(), dialog.windowTitle(), [&] { use(path_of(file)); });
    });
    dialog.open();
}

QString type_in(const QString& filter) {
    return filter.section('.', -1).chopped(1);
}

void set_up_saving(QFileDialog& dialog, const QStringList& filters, const QString& suggestion) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(type_in(filters.first()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(type_in(filter)); });
    dialog.selectFile(suggestion);
}

/// Qt adds no type to a name with a dot, such as "hero v1.2". Empty if that file exists and the user would keep it.
Path file_to_save(const QFileDialog& dialog) {
    const QString typed = dialog.selectedFiles().value(0);
    const auto fits = [&](const QString& filter) { return typed.endsWith('.' + type_in(filter), Qt::CaseInsensitive); };
    if (std::ranges::any_of(dialog.nameFilters(), fits))
        return path_of(typed);
    const QFileInfo file(typed + '.' + dialog.defaultSuffix());
    QMessageBox question(QMessageBox::Warning, dialog.windowTitle(),
                         QObject::tr("%1 already exists. Replace it?").arg(file.fileName()),
                         QMessageBox::Yes | QMessageBox::No, dialog.parentWidget());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return !file.exists() || question.exec() == QMessageBox::Yes ? path_of(file.filePath()) : Path();
}

} // namespace

Path ask_where_to_save(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestion,
                       const QString& folder) {
    QFileDialog dialog(parent, title, folder);
    set_up_saving(dialog, filters, suggestion);
    return dialog.exec() == QDialog::Accepted ? file_to_save(dialog) : Path();
}

QString filter_for(const QString& type) {
    return QString("%1 (*.%2)").arg(type.toUpper(), type);
}

void ask_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                 const std::function<void(const Path&)>& write) {
    auto* dialog = new QFileDialog(parent, title);
    set_up_saving(*dialog, {filter_for(QFileInfo(suggestion).suffix())}, suggestion);
    open_then(*dialog, [dialog, write](const Path&) {
        const Path file = file_to_save(*dialog);
        if (file.empty())
            return;
        if (is_built_in(file))
            throw Error(to_text(file) + ": this is among Feelbench's own files; choose another folder");
        write(file);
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
