#pragma once

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace feelbench {

class Document;

/// The commands on preset B, for the menu bar and the pane alike.
class PinActions : public QObject {
    Q_OBJECT
public:
    /// `owner` keeps them, and is the parent of their dialogs.
    PinActions(Document& document, QWidget* owner);

    QAction* const pin;
    QMenu* const pin_other;
    QAction* const swap;
    QAction* const unpin;

private:
    void list_others();
    void pin_file(const std::string& path_or_name);

    Document& document_;
    QWidget* owner_;
};

} // namespace feelbench
