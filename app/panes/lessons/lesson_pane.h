#pragma once

#include "app/panes/lessons/course.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace feelbench {

class Document;
class Job;
class Playback;
class LessonScene;
class StepPage;
class StudentBar;
class ViewFigure;
class ViewOptions;

/// The course's contents, or one lesson a step at a time.
class LessonPane : public QWidget {
    Q_OBJECT
public:
    LessonPane(Document& document, Playback& playback, ViewOptions& view, QWidget* parent = nullptr);
    ~LessonPane() override;

    Course& course() { return course_; }
    ViewFigure& figure() const;
    /// Null while the contents are shown.
    const Lesson* lesson() const { return lesson_.get(); }

    /// Reads and lists the course. It waits for this so that a start without lessons does not pay for them.
    void prepare();
    /// Sets the user's work aside, and goes on from where the lesson was left. At a mistake in the lesson it throws,
    /// and changes nothing.
    void open(std::string_view path_or_id);
    /// Shows the challenge of a lesson that holds a student's values.
    void replay(std::shared_ptr<const Lesson> lesson);
    /// Goes back to the contents, and brings the user's work back.
    void leave();
    /// Asks where to save, if a student with numbers of their own or an assignment is at the challenge. A plain preset
    /// would lack their name, and be marked on the wrong numbers.
    bool save_hand_in();
    void show_step(int index);
    /// From the last step, to the next lesson.
    void next_step();
    void previous_step();
    /// For a presenter's clicker. Each press does the next thing: it scrolls to the rest of the step, or in
    /// presentation mode shows the prediction's answer, or goes to the next step. Going back undoes these in turn.
    void page_forward();
    void page_back();
    /// Forgets the answers to the predictions of every lesson, and goes to the first step.
    void reset_predictions();
    /// Forgets the open lesson's answers and starts it again.
    void start_over();
    /// Blocks until what is being measured is on show. For tests and screenshots.
    void settle();

signals:
    /// Before the first scene is set, and after the user's work is back.
    void teaching_changed(bool teaching);
    /// With the channels that it wants on each graph, if it has any wish.
    void step_shown(const QList<QStringList>& graphs);
    void graphs_wanted(bool wanted);

private:
    QWidget* make_header();
    QWidget* make_footer();
    void set_lesson(std::shared_ptr<const Lesson> lesson);
    void set_student(const QString& student);
    void set_page(QWidget* page);
    void drop_page();
    void ask_again();
    void show_contents();
    void show_position();
    void show_transport();
    void report_mistakes(const Warnings& warnings);

    LessonScene* scene_;
    Course course_;
    std::shared_ptr<const Lesson> lesson_;
    int step_ = 0;
    Job* proofreading_;
    QVBoxLayout* column_;
    QWidget discarded_; ///< owns old pages until they are deleted
    QWidget* page_ = nullptr;
    QWidget* header_ = nullptr;
    StudentBar* student_bar_ = nullptr;
    QWidget* footer_ = nullptr;
    QWidget* transport_ = nullptr;
    QLabel* position_ = nullptr;
    QLabel* tick_ = nullptr;
    QToolButton* play_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
};

} // namespace feelbench
