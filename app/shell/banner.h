#pragma once

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace feelbench {

/// Questions above the view that wait for an answer without stopping play.
class Banner : public QWidget {
    Q_OBJECT
public:
    struct Answer {
        QString text;
        std::function<void()> action;
    };

    Banner();

    /// Replaces an earlier question with that id. Any answer takes the question away, as does its close button.
    void ask(const QString& id, const QString& question, const std::vector<Answer>& answers);
    void withdraw(const QString& id);
    bool is_asking(const QString& id) const { return findChild<QWidget*>(id, Qt::FindDirectChildrenOnly) != nullptr; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* rows_;
};

} // namespace feelbench
