#include "app/panes/character/model_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/character/figure_loader.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_editor.h"
#include "app/widgets/param_text.h"
#include "core/animation/load_figure.h"
#include "core/io/counted.h"

#include <fmt/ranges.h>

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include <QWheelEvent>

namespace feelbench {
namespace {

constexpr int label_letters = 12;
constexpr std::array paced_roles{Role::walk, Role::run};

/// Scrolling the pane must not reassign whichever role passes under the mouse.
class ClipChooser : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Without the skeleton's name, which FBX puts before each clip's.
QString short_clip_name(const Clip& clip) {
    return qt_text(excerpt(clip.name.substr(clip.name.find('|') + 1)));
}

void add_model_heading(QVBoxLayout& column, const QString& text) {
    column.addSpacing(8);
    column.addWidget(text_label(text, TextRole::heading));
}

} // namespace

ModelPane::ModelPane(Document& document, QWidget* parent)
    : QScrollArea(parent), document_(document), loader_(new FigureLoader(document, this)),
      open_(new QAction(tr("Open &Character…"), this)) {
    setObjectName("model");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    add_choice_of_model(*column);
    details_ = new QWidget;
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->setSpacing(4);
    for (const char* key : {"model.scale", "model.facing"})
        details->addWidget(new ParamEditor(document, key));
    add_paces(*details);
    add_roles(*details);
    add_clip_files(*details);
    column->addWidget(details_);
    column->addStretch();
    setWidget(page);

    connect(open_, &QAction::triggered, this, [this] { loader_->open(ask_for_files(tr("Open Character"))); });
    connect(loader_, &FigureLoader::problems_changed, this, &ModelPane::refresh);
    connect(&document, &Document::figure_changed, this, &ModelPane::refresh_paces);
    connect(&document, &Document::preset_changed, this, &ModelPane::refresh_paces);
}

void ModelPane::add_choice_of_model(QVBoxLayout& column) {
    name_ = new ElidedLabel;
    name_->setObjectName("model-name");
    set_text_role(*name_, TextRole::title);
    QToolButton* reload = icon_button("restart", tr("Read the model's files again"));
    connect(reload, &QToolButton::clicked, loader_, &FigureLoader::reload);
    auto* title = new QHBoxLayout;
    title->addWidget(name_, 1);
    title->addWidget(reload);
    column.addLayout(title);
    column.addWidget(summary_ = text_label({}, TextRole::muted));
    column.addWidget(problems_ = text_label({}, TextRole::warning));
    problems_->setObjectName("model-problems");
    problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QString& tip, auto clicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plain_tooltip(tip));
        connect(button, &QPushButton::clicked, this, clicked);
        buttons->addWidget(button);
    };
    add("open-model", tr("Open…"), tr("A glTF, GLB, FBX, Collada or OBJ file. You can also drop one on the window."),
        [this] { open_->trigger(); });
    add("wear-mannequin", tr("Mannequin"), tr("The built-in character."),
        [this] { wear(ModelParams{}.file, tr("Wear the Mannequin")); });
    add("wear-capsule", tr("Capsule"), tr("No model: the shape that collides."),
        [this] { wear({}, tr("Show the Capsule")); });
    column.addLayout(buttons);
}

void ModelPane::add_paces(QVBoxLayout& column) {
    add_model_heading(column, tr("Speeds with no foot sliding"));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * label_letters);
    for (const Role role : paced_roles) {
        Pace& pace = paces_[role] = {text_label({}), new QPushButton(tr("Use"))};
        pace.use->setObjectName("use-pace-" + qt_text(role_names[role]));
        pace.use->setToolTip(plain_tooltip(
            tr("Sets the %1 speed to the one at which this clip's feet hold the ground at its own pace. To keep your "
               "speed instead, raise “Rate follows speed”. The graphs can plot “Foot sliding”.")
                .arg(qt_text(role_names[role]))));
        connect(pace.use, &QPushButton::clicked, this, [this, role] { use_pace(role); });
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(qt_text(role_labels[role])), row, 0);
        grid->addWidget(pace.text, row, 1);
        grid->addWidget(pace.use, row, 2);
    }
    column.addLayout(grid);
}

void ModelPane::add_roles(QVBoxLayout& column) {
    add_model_heading(column, tr("Clips"));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * label_letters);
    for (const Role role : all_roles) {
        const std::string key = fmt::format("model.roles.{}", role_names[role]);
        QComboBox* box = roles_[role] = new ClipChooser;
        box->setObjectName("role-" + qt_text(role_names[role]));
        box->setAccessibleName(tr("%1 clip").arg(qt_text(role_labels[role])));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this,
                [this, box, key] { document_.set_value(key, box->currentData().toString().toStdString()); });
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(qt_text(role_labels[role])), row, 0);
        grid->addWidget(box, row, 1);
    }
    column.addLayout(grid);
}

void ModelPane::add_clip_files(QVBoxLayout& column) {
    QToolButton* add = icon_button("add", tr("Add files of clips for the same skeleton"));
    QToolButton* remove = icon_button("remove", tr("Remove the selected file"));
    remove->setObjectName("remove-clip-file");
    remove->setEnabled(false);
    auto* title = new QHBoxLayout;
    title->addWidget(text_label(tr("Further clip files"), TextRole::heading), 1);
    title->addWidget(add);
    title->addWidget(remove);
    column.addSpacing(8);
    column.addLayout(title);
    column.addWidget(clip_files_ = new QListWidget);
    clip_files_->setFixedHeight(6 * fontMetrics().height());
    connect(clip_files_, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    connect(remove, &QToolButton::clicked, this, &ModelPane::remove_clip_file);
    connect(add, &QToolButton::clicked, this, [this] { loader_->add_clip_files(ask_for_files(tr("Add Clip Files"))); });
}

std::vector<Path> ModelPane::ask_for_files(const QString& title) {
    constexpr auto folder_setting = "models/folder";
    const QString filter =
        tr("Models (*%1);;All files (*)").arg(qt_text(fmt::to_string(fmt::join(model_extensions, " *"))));
    QSettings settings;
    const QStringList names = QFileDialog::getOpenFileNames(
        window(), title, settings.value(folder_setting, QDir::homePath()).toString(), filter);
    if (!names.empty())
        settings.setValue(folder_setting, QFileInfo(names.front()).absolutePath());
    std::vector<Path> files;
    std::ranges::transform(names, std::back_inserter(files), path_of);
    return files;
}

void ModelPane::wear(const std::string& name, const QString& action) {
    Preset preset = document_.preset();
    preset.model = {.file = name};
    document_.set_preset(preset, action);
}

void ModelPane::use_pace(Role role) {
    Preset preset = document_.preset();
    const double speed = *no_slide_speed(*document_.figure(), preset.animation, role);
    (role == Role::walk ? preset.character.move.walk_speed : preset.character.move.run_speed) = speed;
    // The clip must also show alone at that speed.
    (role == Role::walk ? preset.animation.walk_at : preset.animation.run_at) = speed;
    document_.set_preset(preset, tr("Match the %1 Clip").arg(qt_text(role_labels[role])));
}

void ModelPane::remove_clip_file() {
    Preset preset = document_.preset();
    std::vector<std::string> files = preset.model.clip_file_list();
    std::erase(files, clip_files_->currentItem()->data(Qt::UserRole).toString().toStdString());
    preset.model.set_clip_file_list(files);
    document_.set_preset(preset, tr("Remove a Clip File"));
}

void ModelPane::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void ModelPane::refresh() {
    if (!isVisible())
        return;
    const ModelParams& params = document_.preset().model;
    const Figure* figure = document_.figure().get();
    name_->setText(params.file.empty()                 ? tr("Capsule")
                   : params.file == ModelParams{}.file ? tr("Mannequin")
                                                       : qt_path(to_path(params.file).filename()));
    name_->setToolTip(params.file.empty() ? QString() : plain_tooltip(qt_text(params.file)));
    summary_->setText(figure ? qt_text(fmt::format("{} · {} · {}", counted(figure->model().triangles(), "triangle"),
                                                   counted(figure->model().bones, "bone"),
                                                   counted(figure->animated().clips.size(), "clip")))
                             : tr("Drop your game's character on the window to tune with it."));
    problems_->setText(loader_->problems().join("\n\n"));
    problems_->setVisible(!loader_->problems().empty());
    details_->setVisible(figure != nullptr);
    if (!figure)
        return;
    clip_files_->clear();
    for (const std::string& file : params.clip_file_list()) {
        auto* item = new QListWidgetItem(qt_path(to_path(file).filename()), clip_files_);
        item->setData(Qt::UserRole, qt_text(file));
        item->setToolTip(plain_tooltip(qt_text(file)));
    }
    clip_files_->setVisible(clip_files_->count() > 0);
    refresh_roles();
    refresh_paces();
}

void ModelPane::refresh_roles() {
    const std::vector<Clip>& clips = document_.figure()->animated().clips;
    const PerRole<std::string>& chosen = document_.preset().model.roles;
    for (const Role role : all_roles) {
        const auto outcome_of = [&](std::string_view choice) {
            PerRole<std::string> tried = chosen;
            tried[role] = choice;
            Warnings ignored;
            const RoleClip assigned = assign_clips(clips, tried, ignored)[role];
            if (assigned.clip < 0)
                return tr("rest pose");
            return assigned.owner == role ? short_clip_name(clips[assigned.clip])
                                          : tr("from %1").arg(qt_text(role_labels[assigned.owner]));
        };
        QComboBox& box = *roles_[role];
        box.clear();
        box.addItem(tr("Automatic (%1)").arg(outcome_of({})), QString(""));
        box.addItem(tr("None (%1)").arg(outcome_of(no_clip_name)), qt_text(no_clip_name));
        box.insertSeparator(box.count());
        for (const Clip& clip : clips)
            box.addItem(tr("%1  ·  %2 s").arg(short_clip_name(clip), QString::number(clip.seconds, 'f', 2)),
                        qt_text(clip.name));
        box.setCurrentIndex(std::max(box.findData(qt_text(chosen[role])), 0));
    }
}

void ModelPane::refresh_paces() {
    if (!isVisible() || !document_.figure())
        return;
    const Preset& preset = document_.preset();
    for (const Role role : paced_roles) {
        const std::optional<double> speed = no_slide_speed(*document_.figure(), preset.animation, role);
        const double now = role == Role::walk ? preset.character.move.walk_speed : preset.character.move.run_speed;
        paces_[role].text->setText(speed ? tr("%1 m/s  (now %2)").arg(rounded_text(*speed), rounded_text(now))
                                         : tr("no steps in its clip"));
        paces_[role].use->setEnabled(speed && *speed != now);
    }
}

} // namespace feelbench
