#pragma once

#include "web/page.h"

namespace loopcast {

// All that the page shows, as packed JSON. page/data.mjs has its types.
std::string page_data(Analysis& analysis, const PageOptions& options);

// The snippet's own file, then those that it has imported so far.
std::vector<const SourceFile*> files_of(const Analysis& analysis);

}  // namespace loopcast
