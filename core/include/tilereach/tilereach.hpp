// The whole library. Start with `parseMap` or a `Scene`, make a `Board`, and call `findRange`.
#pragma once

#include "analysis.hpp"
#include "board.hpp"
#include "explain.hpp"
#include "lessons.hpp"
#include "map_text.hpp"
#include "overlays.hpp"
#include "range.hpp"
#include "tactics.hpp"
#include "workspace.hpp"
