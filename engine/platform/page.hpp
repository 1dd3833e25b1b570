// What a program asks of the web page that it runs in. On a desktop there is none, and each call says what it
// does there.
#pragma once

#include <cstdint>
#include <string>

namespace carom::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_a_page = true;
#else
inline constexpr bool in_a_page = false;
#endif

// Copies a link, and returns whether it could. A page puts its own address in place of `site`, and shows the
// link too, because a browser may refuse to copy.
bool copy_link(const std::string& site, const std::string& fragment);
// Empty in a page, which is sent what is pasted as a drop of text.
[[nodiscard]] std::string clipboard_text();
// Opens the page's list of the user's files. A desktop does nothing.
void show_files();
// Whether the page keeps from the browser the keys that editors and debuggers use, such as Ctrl+S and F5.
void claim_shortcuts(bool claimed);
// False on a desktop.
[[nodiscard]] bool has_only_touch();
// The SDL keycode that the user's layout gives the key at this scancode.
[[nodiscard]] std::int32_t key_at(int place);

} // namespace carom::platform
