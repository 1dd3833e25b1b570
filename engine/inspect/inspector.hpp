// The fields of the selected entity, or of the resources. It knows no component: it walks their field lists.
#pragma once

#include "engine/inspect/subject.hpp"

namespace carom::inspect {

// The components and resources named in `folded` start closed.
void draw_inspector(Subject& subject, std::initializer_list<std::string_view> folded = {});

} // namespace carom::inspect
