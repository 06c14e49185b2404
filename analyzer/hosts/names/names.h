#pragma once

// Which names the real runtimes have. `./dev names` records them in names.tsv.

#include <string_view>

#include "machine/host.h"
#include "source/text.h"

namespace loopcast {

struct Profile;

// `owner` is an ObjectSpec's name; the owner "require()" has the library's modules.
NameStatus recorded_name_status(std::string_view runtime, std::string_view owner, std::string_view name);
// The profile that is most like `profile` among those that have the name, or null.
const Profile* profile_that_has(std::string_view owner, std::string_view name, const Profile& profile);
Text help_for_undefined_name(std::string_view name, const Profile& profile);

}  // namespace loopcast
