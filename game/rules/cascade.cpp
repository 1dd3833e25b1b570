#include "game/rules/cascade.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/sweep.hpp"

namespace carom {

void Cascade::strike(Assault& assault) const {
    resolve_assault(combat_, assault);
}

void Cascade::sweep(Entity shot) const {
    sweep_shot(combat_, shot);
}

void settle_commands(Cascade cascade) {
    cascade.settle();
}

} // namespace carom
