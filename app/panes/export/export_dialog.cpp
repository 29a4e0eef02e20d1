#include "app/panes/export/export_dialog.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/theme.h"
#include "core/export/coverage.h"

#include <fmt/ranges.h>

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr const char* target_setting = "export/target";

QString export_folder_setting(const ExportTarget& target) {
    return "export/folder_" + qt_text(target.name);
}

QString export_runtime_setting(const ExportTarget& target) {
    return "export/native_" + qt_text(target.name);
}

/// A folder that is remembered with no runtime holds a script runtime, which its game may rely on.
bool remembers_native(const ExportTarget& target) {
    const QSettings settings;
    return settings.value(export_runtime_setting(target), !settings.contains(export_folder_setting(target))).toBool();
}

QString remembered_folder(const ExportTarget& target) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString suggested = documents.filePath("feelbench-" + qt_text(target.name));
    return QDir::toNativeSeparators(QSettings().value(export_folder_setting(target), suggested).toString());
}

QString html_section(const QString& title, const QString& list_tag, const QStringList& items) {
    return QString("<h4>%1</h4><%2 style='-qt-list-indent: 0; margin-left: 20px'><li>%3</li></%2>")
        .arg(title, list_tag, items.join("</li><li style='margin-top: 6px'>"));
}

QString limitation_html(const ExportLimitation& limitation) {
    return QString("%1<br><span style='color: %2'>%3</span>")
        .arg(qt_text(limitation.reason).toHtmlEscaped(), theme().colors().muted.name(),
             qt_text(limitation.subject()).toHtmlEscaped());
}

} // namespace

ExportDialog::ExportDialog(Document& document, Playback& playback, QWidget* parent)
    : QDialog(parent), document_(document), playback_(playback), exporter_(document, playback), targets_(new QComboBox),
      runtimes_(new QComboBox), summary_(text_label({}, TextRole::muted)), folder_(new QLineEdit),
      with_take_(new QCheckBox(tr("&Replay the current take there, and print its trace"))),
      linked_(new QCheckBox(tr("&Live link: export again after every edit"))), notes_(new QTextBrowser),
      open_folder_(new QPushButton(tr("&Open Folder"))), export_(new QPushButton(tr("&Export"))) {
    setObjectName("export_dialog");
    setWindowTitle(tr("Export"));
    for (const ExportTarget& each : export_targets())
        if (targets_->findData(qt_text(each.name)) < 0)
            targets_->addItem(qt_text(each.label), qt_text(each.name));
    targets_->setCurrentIndex(std::max(targets_->findData(QSettings().value(target_setting)), 0));
    lay_out();
    add_commands();
    take_target();

    connect(targets_, &QComboBox::currentIndexChanged, this, &ExportDialog::take_target);
    connect(runtimes_, &QComboBox::activated, this, &ExportDialog::take_runtime);
    connect(export_, &QPushButton::clicked, this, [this] { start(ChangedFiles::refuse); });
    connect(open_folder_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(qt_path(destination_.folder))); });
    connect(linked_, &QCheckBox::toggled, &exporter_, &Exporter::set_linked);
    connect(&exporter_, &Exporter::linked_changed, linked_, &QCheckBox::setChecked);
    connect(&exporter_, &Exporter::blocked, this, &ExportDialog::ask_about);
    connect(&exporter_, &Exporter::exported, this, &ExportDialog::finish);
    connect(&exporter_, &Exporter::failed, this, [this](const QString& message) {
        present();
        show_error(this, tr("The export failed"), message);
    });
    connect(&document, &Document::preset_changed, this, &ExportDialog::show_notes);
    connect(&document, &Document::level_changed, this, &ExportDialog::show_notes);
    connect(&theme(), &Theme::changed, this, &ExportDialog::show_notes);
}

void ExportDialog::lay_out() {
    targets_->setObjectName("export_target");
    runtimes_->setObjectName("export_runtime");
    folder_->setObjectName("export_folder");
    with_take_->setObjectName("export_take");
    notes_->setObjectName("export_notes");
    export_->setObjectName("export_start");
    notes_->document()->setDocumentMargin(10);

    auto* choose = new QPushButton(tr("&Browse…"));
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* place = new QHBoxLayout;
    place->addWidget(folder_, 1);
    place->addWidget(choose);
    auto* form = new QFormLayout;
    form->addRow(tr("&Target"), targets_);
    form->addRow(tr("Ru&ntime"), runtimes_);
    form->addRow(QString(), summary_);
    form->addRow(tr("Folder"), place);
    form->addRow(QString(), linked_);
    form->addRow(QString(), with_take_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(open_folder_, QDialogButtonBox::ResetRole);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(notes_, 1);
    column->addWidget(buttons);
    export_->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 105, fontMetrics().height() * 38);
}

void ExportDialog::add_commands() {
    const auto add = [this](const char* id, const QString& text, const QKeySequence& keys) {
        auto* action = new QAction(text, this);
        action->setObjectName(id);
        action->setShortcut(keys);
        commands_ << action;
        return action;
    };
    connect(add("export", tr("To an &Engine or JSON…"), QKeySequence("Ctrl+E")), &QAction::triggered, this,
            &ExportDialog::present);
    connect(add("export_again", tr("Export &Again"), QKeySequence("Ctrl+Shift+E")), &QAction::triggered, this, [this] {
        if (QSettings().value(export_folder_setting(target())) == qt_path(folder()))
            start(ChangedFiles::refuse);
        else
            present();
    });
    QAction* link = add("export_link", tr("&Live Link"), {});
    link->setCheckable(true);
    connect(&exporter_, &Exporter::linked_changed, link, &QAction::setChecked);
    connect(link, &QAction::triggered, this, [this](bool on) {
        exporter_.set_linked(on);
        if (on && !exporter_.can_link())
            present();
    });
}

const ExportTarget& ExportDialog::target() const {
    return export_targets()[runtimes_->currentData().toUInt()];
}

/// A window has no working folder that its user knows, so a relative path starts from home.
Path ExportDialog::folder() const {
    QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
    if (typed.startsWith("~/"))
        typed.remove(0, 2);
    return typed.isEmpty() ? Path() : path_of(QDir::cleanPath(QDir::home().absoluteFilePath(typed)));
}

void ExportDialog::present() {
    show();
    raise();
    activateWindow();
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    show_notes();
}

void ExportDialog::take_target() {
    runtimes_->clear();
    for (int index = 0; index < std::ssize(export_targets()); ++index) {
        const ExportTarget& each = export_targets()[index];
        if (qt_text(each.name) != targets_->currentData())
            continue;
        const bool native = each.kind == Runtime::native;
        runtimes_->addItem(native                  ? tr("Native: moves exactly as it does here")
                           : each.name == "json"   ? tr("None")
                           : each.name == "unreal" ? tr("Values for Unreal's own movement")
                                                   : tr("Script: fewer features, and it drifts over time"),
                           index);
        if (native == remembers_native(each))
            runtimes_->setCurrentIndex(runtimes_->count() - 1);
    }
    runtimes_->setEnabled(runtimes_->count() > 1);
    folder_->setText(remembered_folder(target()));
    take_runtime();
}

void ExportDialog::take_runtime() {
    summary_->setText((qt_text(target().summary) + ' ' + qt_text(target().advice)).trimmed());
    with_take_->setEnabled(target().carries_level);
    result_.clear();
    show_notes();
}

void ExportDialog::browse() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export to Folder"), qt_path(folder()));
    if (!chosen.isEmpty())
        folder_->setText(QDir::toNativeSeparators(chosen));
}

void ExportDialog::start(ChangedFiles changed) {
    const bool with_take = with_take_->isEnabled() && with_take_->isChecked();
    if (with_take && playback_.take().duration() == 0) {
        show_error(this, tr("There is no take to replay"), tr("Play for a moment first, or export without a take."));
        return;
    }
    destination_ = {&target(), folder(), with_take};
    result_.clear();
    exporter_.start(destination_, changed);
    show_notes();
}

void ExportDialog::ask_about(const QStringList& files, const QString& in_use) {
    constexpr int most_named = 8;
    QStringList named = files.mid(0, most_named);
    if (files.size() > most_named)
        named << tr("and %1 more").arg(files.size() - most_named);
    auto* box = new QMessageBox(QMessageBox::Question, tr("Changed Files"), {}, QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("These files in %1 hold changes that no export made:\n\n%2")
                     .arg(qt_path(destination_.folder), named.join('\n')));
    QPushButton* keep = box->addButton(tr("&Keep My Changes"), QMessageBox::AcceptRole);
    box->setDefaultButton(keep);
    connect(keep, &QPushButton::clicked, this, [this] { exporter_.start(destination_, ChangedFiles::keep); });
    if (in_use.isEmpty())
        connect(box->addButton(tr("&Overwrite"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
                [this] { exporter_.start(destination_, ChangedFiles::overwrite); });
    else
        box->setText(box->text() + tr("\n\n%1, which an export never overwrites. Keep these files, or export to "
                                      "another folder.")
                                       .arg(in_use));
    present();
    box->open();
}

void ExportDialog::finish(const WrittenExport& result) {
    QSettings settings;
    settings.setValue(target_setting, qt_text(destination_.target->name));
    settings.setValue(export_runtime_setting(*destination_.target), destination_.target->kind == Runtime::native);
    settings.setValue(export_folder_setting(*destination_.target), qt_path(destination_.folder));
    QString text = tr("Exported to %1.").arg(QDir::toNativeSeparators(qt_path(destination_.folder)));
    if (!result.kept.empty())
        text += ' ' + tr("Kept as you changed them: %1.").arg(qt_text(fmt::format("{}", fmt::join(result.kept, ", "))));
    if (result.warning.empty())
        document_.notify(text);
    else
        document_.notify_warning(text += ' ' + qt_text(result.warning));
    if (destination_.target == &target())
        result_ = text;
    show_notes();
}

void ExportDialog::show_notes() {
    open_folder_->setEnabled(!result_.isEmpty());
    if (!isVisible())
        return;
    QString html;
    if (!result_.isEmpty()) {
        html += QString("<p style='color: %1'>%2</p>").arg(theme().colors().good.name(), result_.toHtmlEscaped());
        html += html_section(tr("What to do next"), "ol", qt_text(target().next_steps).toHtmlEscaped().split('\n'));
    }
    QStringList lines;
    try {
        const Level* level = target().carries_level ? &document_.level() : nullptr;
        for (const ExportLimitation& limitation :
             Coverage::of_runtime(target().runtime).limitations(document_.preset(), level))
            lines << limitation_html(limitation);
    } catch (const Error& error) {
        lines << qt_text(error.what()).toHtmlEscaped();
    }
    html += lines.isEmpty() ? "<p>" + tr("This target carries everything in this preset.") + "</p>"
                            : html_section(tr("Not reproduced"), "ul", lines);
    notes_->setHtml(html);
}

} // namespace feelbench
