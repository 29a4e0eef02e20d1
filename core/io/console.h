#pragma once

namespace feelbench {

/// Makes the standard streams carry UTF-8 bytes unchanged, to the terminal that started the program if there is one.
/// Only Windows needs it.
void prepare_console();

} // namespace feelbench
