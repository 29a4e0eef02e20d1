#pragma once

#include <functional>

class QMenu;

namespace feelbench {

class Document;
class LessonPane;

/// Adds the lessons, the moves between steps and the teacher's tools. `bring_up` shows the pane and focuses it.
void fill_learn_menu(QMenu& menu, LessonPane& pane, Document& document, const std::function<void()>& bring_up);

} // namespace feelbench
