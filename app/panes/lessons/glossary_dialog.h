#pragma once

class QWidget;

namespace feelbench {

/// Opens the course's glossary beside the window, or brings it forward. It says so if the file cannot be read.
void show_glossary(QWidget& window);

} // namespace feelbench
