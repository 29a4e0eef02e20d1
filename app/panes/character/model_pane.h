#pragma once

#include "core/io/error.h"
#include "core/kernel/animation/role.h"

#include <QScrollArea>

class QAction;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace feelbench {

class Document;
class FigureLoader;

/// The character's model: which one, how it fits, which clip plays each role, and at what speeds its feet hold.
class ModelPane : public QScrollArea {
    Q_OBJECT
public:
    explicit ModelPane(Document& document, QWidget* parent = nullptr);

    FigureLoader& loader() { return *loader_; }
    QAction* open_action() const { return open_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Pace {
        QLabel* text = nullptr;
        QPushButton* use = nullptr;
    };

    void add_choice_of_model(QVBoxLayout& column);
    void add_paces(QVBoxLayout& column);
    void add_roles(QVBoxLayout& column);
    void add_clip_files(QVBoxLayout& column);

    std::vector<Path> ask_for_files(const QString& title);
    void wear(const std::string& name, const QString& action);
    void use_pace(Role role);
    void remove_clip_file();

    void refresh();
    void refresh_roles();
    void refresh_paces();

    Document& document_;
    FigureLoader* loader_;
    QAction* open_;
    QLabel* name_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* problems_ = nullptr;
    QWidget* details_ = nullptr;
    PerRole<QComboBox*> roles_;
    PerRole<Pace> paces_;
    QListWidget* clip_files_ = nullptr;
};

} // namespace feelbench
