// A shot meeting one thing: a body, a wall, a mirror, a creature that turns it, or the end of its range. The
// real flight (sweep.hpp) and a dry run (dry_run.hpp) both come here, so the two cannot disagree.
#pragma once

#include "game/rules/glide.hpp"

namespace carom {

class Combat;
class DryFight;

// What came of a contact.
struct Encounter {
    Offset normal;       // of the face met, if any
    Entity struck;       // the body that it hit
    bool turned = false; // by a mirror or a creature
    bool ended = false;  // the caller is to remove the shot
};

// Whether a shot hits the bodies that it can harm, or flies on as if they were not there.
enum class Passage : bool { strikes, through_bodies };

// The commands that hooks add wait for the caller.
Encounter meet(const Combat& combat, Entity shot, Flight& flight, Contact contact);
Encounter meet(const DryFight& fight, Flight& flight, Shot& shot, Contact contact, Passage passage);

} // namespace carom
