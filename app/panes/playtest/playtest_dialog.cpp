#include "app/panes/playtest/playtest_dialog.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/playtest/page.h"
#include "core/runs/files_in_use.h"
#include "core/runs/preset_file.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr int pinned_row = 1;

void add_ticked_row(QListWidget& list, const QString& text = {}) {
    (new QListWidgetItem(text, &list))->setCheckState(Qt::Checked);
}

} // namespace

PlaytestDialog::PlaytestDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), list_(new QListWidget), kind_(text_label({}, TextRole::muted)),
      title_(new QLineEdit), task_(new QLineEdit), seconds_(new QSpinBox), outcome_(text_label({})),
      save_(new QPushButton(tr("&Save Page…"))), try_(new QPushButton(tr("&Open in Browser"))) {
    setWindowTitle(tr("Playtest Page"));
    outcome_->setObjectName("outcome");
    save_->setObjectName("save_page");
    list_->setAccessibleName(tr("Presets"));
    list_->setSpacing(2);
    add_ticked_row(*list_);
    add_ticked_row(*list_);
    seconds_->setRange(static_cast<int>(playtest_seconds_limits.min), static_cast<int>(playtest_seconds_limits.max));
    seconds_->setSuffix(tr(" s"));
    try_->setEnabled(false);

    auto* form = new QFormLayout;
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("Tas&k"), task_);
    form->addRow(tr("Time &limit"), seconds_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(try_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_label(tr("One file that plays the open level in a browser, with no network. Tick one preset "
                                    "to show it, or several for a blind test.")));
    layout->addWidget(list_, 1);
    auto* under_list = new QHBoxLayout;
    under_list->addWidget(kind_, 1);
    under_list->addWidget(make_add_button(), 0, Qt::AlignTop);
    layout->addLayout(under_list);
    layout->addLayout(form);
    layout->addWidget(outcome_);
    layout->addWidget(new JobBar(job_, tr("Making the page")));
    layout->addWidget(buttons);
    save_->setDefault(true);
    resize(560, 420);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemChanged, this, &PlaytestDialog::show_kind);
    connect(seconds_, &QSpinBox::editingFinished, this, [this] { seconds_->setProperty("chosen", true); });
    connect(save_, &QPushButton::clicked, this, [this] {
        ask_to_save(this, tr("Save the Playtest Page"), "playtest.html",
                    [this](const Path& file) { write_page(file); });
    });
    connect(try_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(qt_path(written_))); });
    connect(&job_, &Job::failed, this,
            [this](const QString& cause) { show_error(this, tr("No page was saved"), cause); });
    for (const auto signal : {&Document::files_changed, &Document::pinned_changed, &Document::level_changed})
        connect(&document, signal, this, &PlaytestDialog::follow_document);
    follow_document();
}

QPushButton* PlaytestDialog::make_add_button() {
    auto* button = new QPushButton(tr("&Add a Preset"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [this](const QString& name) {
        try_or_show_error(this, tr("The preset cannot be opened"), [&] { add_preset(name.toStdString()); });
    };
    menu->addAction(tr("From &Files…"), this, [this, add] {
        for (const QString& file : QFileDialog::getOpenFileNames(this, tr("Add Presets"), {}, tr("Presets (*.json)")))
            add(file);
    });
    QMenu* built_ins = menu->addMenu(tr("&Built-in"));
    for (const std::string& name : built_in_presets.names())
        built_ins->addAction(qt_text(name), this, [add, name] { add(qt_path(built_in_presets.file(name))); });
    return button;
}

void PlaytestDialog::add_preset(std::string_view path_or_name) {
    const Path file = built_in_presets.find(path_or_name);
    Warnings warnings;
    const Preset preset = read_preset(file, warnings);
    for (const std::string& warning : warnings)
        document_.notify_warning(qt_text(warning));
    added_files_.push_back(file);
    added_.push_back({variant_name(preset, file), preset});
    add_ticked_row(*list_, qt_text(added_.back().name));
}

std::vector<PlaytestVariant> PlaytestDialog::offered() const {
    const Preset pinned = document_.pinned().value_or(Preset{});
    std::vector<PlaytestVariant> variants{
        {variant_name(document_.preset(), document_.preset_file()), document_.preset()},
        {variant_name(pinned, {}) + " (B)", pinned}};
    variants.insert(variants.end(), added_.begin(), added_.end());
    return variants;
}

Playtest PlaytestDialog::playtest() const {
    Playtest made{.level = document_.level(),
                  .title = title_->text().trimmed().toStdString(),
                  .task = task_->text().trimmed().toStdString(),
                  .seconds = static_cast<double>(seconds_->value())};
    const std::vector<PlaytestVariant> variants = offered();
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked && !list_->item(row)->isHidden())
            made.variants.push_back(variants.at(row));
    return made;
}

void PlaytestDialog::follow_document() {
    const std::vector<PlaytestVariant> variants = offered();
    list_->item(pinned_row)->setHidden(!document_.pinned());
    list_->item(pinned_row)->setText(qt_text(variants[pinned_row].name));
    list_->item(0)->setText(tr("%1, as it is now").arg(qt_text(variants[0].name)));
    show_kind();
}

void PlaytestDialog::show_kind() {
    const Playtest now = playtest();
    const std::size_t count = now.variants.size();
    save_->setEnabled(count > 0 && count <= playtest_variant_limit);
    kind_->setText(!save_->isEnabled() ? tr("Tick at least one, up to the limit of %1.").arg(playtest_variant_limit)
                   : now.is_blind() ? tr("A blind test of %1. Each player gets them shuffled and unnamed.").arg(count)
                                    : tr("One preset to play. Add another for a blind test."));
    title_->setPlaceholderText(count > 0 ? qt_text(usual_title(now)) : QString());
    task_->setPlaceholderText(qt_text(usual_task(now.level)));
    if (!seconds_->property("chosen").toBool())
        seconds_->setValue(static_cast<int>(usual_seconds(now.level, now.is_blind())));
}

void PlaytestDialog::write_page(const Path& file) {
    FilesInUse inputs = document_.files_in_use();
    for (const Path& added : added_files_)
        inputs.add(added, "a preset of the playtest");
    inputs.require_not_among(file, "the page");
    const auto make = [wanted = playtest(), file](JobControl& control) {
        PlaytestPage page = make_playtest_page(wanted);
        if (!control.cancelled())
            write_file(file, page.html);
        return page;
    };
    job_.start(make, [this, file](const PlaytestPage& page) {
        written_ = file;
        try_->setEnabled(true);
        outcome_->setText(tr("Saved %1 (%2 MB). Send it to your players, and drop the files that they send back on "
                             "this window. %3")
                              .arg(qt_path(file.filename()), QString::number(page.html.size() / 1e6, 'f', 1),
                                   qt_text(joined(page.left_out, " "))));
    });
}

} // namespace feelbench
