#include "app/widgets/save_dialog.h"

#include "app/document/qt_text.h"
#include "app/widgets/messages.h"
#include "core/io/built_ins.h"

#include <QFileDialog>

namespace feelbench {
namespace {

QFileDialog* file_dialog(QWidget* parent, const QString& title, const std::function<void(const Path&)>& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, title, use](const QString& file) {
        try_or_show_error(parent, title, [&] { use(path_of(file)); });
    });
    return dialog;
}

} // namespace

void ask_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                 const std::function<void(const Path&)>& write) {
    QFileDialog* dialog = file_dialog(parent, title, [write](const Path& file) {
        if (is_built_in(file))
            throw Error(to_text(file) + ": this is among Feelbench's own files; choose another folder");
        write(file);
    });
    const QString type = QFileInfo(suggestion).suffix();
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(type.toUpper(), type));
    dialog->selectFile(suggestion);
    dialog->open();
}

void ask_for_file(QWidget* parent, const QString& title, const QString& filter,
                  const std::function<void(const Path&)>& use) {
    QFileDialog* dialog = file_dialog(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, QObject::tr("All files (*)")});
    dialog->open();
}

void ask_for_folder(QWidget* parent, const QString& title, const std::function<void(const Path&)>& use) {
    QFileDialog* dialog = file_dialog(parent, title, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace feelbench
