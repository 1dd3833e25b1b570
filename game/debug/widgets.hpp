// The inspect library's widgets and colours, and the labels of things, under the short names by which the
// panels and overlays use them.
#pragma once

#include "engine/inspect/widgets.hpp"
#include "game/why/labels.hpp"

namespace carom::debug {

namespace ink = inspect::ink;

using inspect::begin_table;
using inspect::cell;
using inspect::choosable;
using inspect::choosable_paragraph;
using inspect::Column;
using inspect::draw_arrow;
using inspect::drop_down;
using inspect::em;
using inspect::mentions;
using inspect::paragraph;
using inspect::quiet_button;
using inspect::search_box;
using inspect::text;
using inspect::tooltip;
using inspect::typed;
using inspect::visible_rows;
using why::handle_of;
using why::label_of;

} // namespace carom::debug
