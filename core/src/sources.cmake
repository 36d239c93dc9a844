# Built for speed everywhere; in wasm the rest is built for size.
set(hot_sources
    src/army.cpp
    src/listing.cpp
    src/movement/movement.cpp
    src/overlays/targets.cpp
    src/movement/sight.cpp
    src/movement/terms.cpp
    src/paths.cpp
    src/range.cpp
    src/solvers/amendments.cpp
    src/solvers/buckets.cpp
    src/solvers/crowd.cpp
    src/solvers/price_book.cpp
    src/solvers/rounds.cpp
    src/solvers/rounds_chequers.cpp
    src/solvers/rounds_near.cpp
    src/solvers/rounds_priced.cpp
    src/solvers/rounds_rows.cpp
    src/solvers/rounds_strip.cpp
    src/solvers/search.cpp
    src/tactics/approach.cpp
    src/tactics/attacks.cpp)

set(turn_sources src/army.cpp src/tactics/approach.cpp src/tactics/attacks.cpp)

set(solver_sources
    src/analysis/choke_points.cpp
    src/analysis/district.cpp
    src/analysis/exposure.cpp
    src/analysis/front.cpp
    src/analysis/openings.cpp
    src/board.cpp
    src/edges.cpp
    src/effort.cpp
    src/ground.cpp
    src/lessons.cpp
    src/story.cpp
    src/messages.cpp
    src/overlays/danger.cpp
    src/overlays/mobility.cpp
    src/overlays/sight.cpp
    src/overlays/turns.cpp
    src/range_text.cpp
    src/scene.cpp
    src/tactics/distances.cpp
    src/validate.cpp
    src/why_not.cpp)
