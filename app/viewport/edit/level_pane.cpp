#include "app/viewport/edit/level_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/edit/piece_form.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace feelbench {
namespace {

QToolButton* button_for(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    if (style != Qt::ToolButtonIconOnly)
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

// The list holds the spawn, then the solids, then the props.

PieceId piece_in_row(const Level& level, int row) {
    const auto solids = static_cast<int>(level.solids.size());
    if (row == 0)
        return {PieceId::Kind::spawn};
    return row <= solids ? PieceId{PieceId::Kind::solid, row - 1} : PieceId{PieceId::Kind::prop, row - 1 - solids};
}

int row_of_piece(const Level& level, const PieceId& piece) {
    const int before = piece.kind == PieceId::Kind::prop ? static_cast<int>(level.solids.size()) : 0;
    return !piece ? -1 : piece.kind == PieceId::Kind::spawn ? 0 : 1 + before + piece.index;
}

} // namespace

LevelPane::LevelPane(Document& document, LevelEditor& editor, QWidget* parent)
    : QScrollArea(parent), document_(document), editor_(editor),
      edit_action_(new QAction(icon("edit-level"), "Edit &Level", this)), tools_(new QActionGroup(this)),
      pieces_(new QComboBox), advice_(text_label("Click a piece in the view to change it.", TextRole::muted)),
      form_(new PieceForm(document, editor)) {
    setObjectName("level_pane");
    edit_action_->setObjectName("edit_level");
    edit_action_->setCheckable(true);
    edit_action_->setShortcut(Qt::Key_F4);
    edit_action_->setToolTip("Edit the level in the view (F4)");
    connect(edit_action_, &QAction::toggled, &editor, &LevelEditor::set_active);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(make_file_row());
    column->addLayout(make_add_buttons());
    column->addLayout(make_tool_row());
    column->addLayout(make_selection_row());
    column->addWidget(advice_);
    column->addWidget(form_);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&editor, &LevelEditor::changed, this, &LevelPane::refresh);
    connect(&document, &Document::level_changed, this, [this] {
        listed_ = false;
        refresh();
    });
}

QLayout* LevelPane::make_file_row() {
    auto* row = new QHBoxLayout;
    row->addWidget(button_for(edit_action_, Qt::ToolButtonTextBesideIcon));
    QToolButton* fresh = icon_button("new-file", "New level");
    QToolButton* save = icon_button("save", "Save the level");
    connect(fresh, &QToolButton::clicked, this, &LevelPane::new_level_wanted);
    connect(save, &QToolButton::clicked, this, &LevelPane::save_wanted);
    row->addWidget(fresh);
    row->addWidget(save);
    return row;
}

QLayout* LevelPane::make_add_buttons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const QString name : {"Box", "Ramp", "Stairs", "Post", "Platform", "Crate"}) {
        const int index = grid->count();
        auto* action = new QAction(icon("piece-" + name.toLower()), name, this);
        action->setObjectName("add_" + name.toLower());
        action->setToolTip(
            QString("Add %1 in the middle of the view").arg(name == "Stairs" ? "stairs" : "a " + name.toLower()));
        connect(action, &QAction::triggered, this, [this, index] { editor_.add(static_cast<NewPiece>(index)); });
        grid->addWidget(button_for(action, Qt::ToolButtonTextUnderIcon), index / 3, index % 3);
        grid->setColumnStretch(index % 3, 1);
    }
    return grid;
}

QLayout* LevelPane::make_tool_row() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const QString name : {"Move", "Resize", "Turn"}) {
        const int index = row->count();
        QAction* action = tools_->addAction(icon("tool-" + name.toLower()), name);
        action->setCheckable(true);
        action->setToolTip(QString("%1 (%2)").arg(name).arg(index + 1));
        connect(action, &QAction::triggered, this, [this, index] { editor_.set_tool(static_cast<GizmoTool>(index)); });
        row->addWidget(button_for(action, Qt::ToolButtonIconOnly));
    }
    auto* snap = new QComboBox;
    snap->setAccessibleName("Grid snap");
    snap->setToolTip("Snapping also turns by 15°. Hold Ctrl to drag without it.");
    snap->addItem("No snap", 0.0);
    for (const double step : {0.05, 0.1, 0.25, 0.5, 1.0})
        snap->addItem(QString("Snap to %1 m").arg(step), step);
    snap->setCurrentIndex(snap->findData(editor_.grid()));
    connect(snap, &QComboBox::activated, this, [this, snap] { editor_.set_grid(snap->currentData().toDouble()); });
    row->addSpacing(6);
    row->addWidget(snap, 1);
    return row;
}

QLayout* LevelPane::make_selection_row() {
    pieces_->setObjectName("pieces");
    pieces_->setAccessibleName("Selected piece");
    pieces_->setPlaceholderText("Nothing selected");
    pieces_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(pieces_, &QComboBox::activated, this, [this](int row) {
        editor_.set_active(true);
        editor_.select(piece_in_row(document_.level(), row));
        editor_.show_selection();
    });
    QToolButton* duplicate = icon_button("duplicate", "Duplicate (Ctrl+D)");
    QToolButton* remove = icon_button("remove", "Delete (Del)");
    connect(duplicate, &QToolButton::clicked, &editor_, &LevelEditor::duplicate);
    connect(remove, &QToolButton::clicked, &editor_, &LevelEditor::remove);
    piece_buttons_ = {duplicate, remove};

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(pieces_, 1);
    row->addWidget(duplicate);
    row->addWidget(remove);
    return row;
}

void LevelPane::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void LevelPane::list_pieces() {
    const Level& level = document_.level();
    QStringList titles{"Spawn"};
    while (titles.size() <= std::ssize(level.solids) + std::ssize(level.props)) {
        const PieceId piece = piece_in_row(level, static_cast<int>(titles.size()));
        const std::string label = piece.kind == PieceId::Kind::solid ? level.solids[piece.index].label : "";
        titles << piece_name(level, piece) + QString(" %1").arg(piece.index + 1) +
                      (label.empty() ? "" : ": " + qt_text(label));
    }
    pieces_->clear();
    pieces_->addItems(titles);
}

void LevelPane::refresh() {
    edit_action_->setChecked(editor_.active());
    if (!isVisible())
        return;
    if (!std::exchange(listed_, true))
        list_pieces();
    const PieceId piece = editor_.selection();
    tools_->actions()[static_cast<int>(editor_.tool())]->setChecked(true);
    pieces_->setCurrentIndex(row_of_piece(document_.level(), piece));
    for (QWidget* button : piece_buttons_)
        button->setEnabled(piece && piece.kind != PieceId::Kind::spawn);
    advice_->setVisible(!piece);
    form_->refresh();
}

} // namespace feelbench
