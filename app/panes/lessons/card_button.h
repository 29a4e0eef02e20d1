#pragma once

#include <QAbstractButton>

class QVBoxLayout;

namespace feelbench {

/// A button that holds wrapped text beside a round badge: a choice in a prediction, or a lesson in the course.
class CardButton : public QAbstractButton {
    Q_OBJECT
public:
    /// Right and wrong show as a tick and a cross too, so that colour is never the only sign.
    enum class Look { plain, begun, right, wrong };

    explicit CardButton(QString badge, QWidget* parent = nullptr);

    void add(QWidget* content);
    void set_look(Look look);
    Look look() const { return look_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    int badge_size() const;
    void make_room_for_badge();

    QString badge_;
    Look look_ = Look::plain;
    QVBoxLayout* column_;
};

} // namespace feelbench
