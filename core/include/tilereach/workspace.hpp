// The memory that queries work in, and keep for the next.
#pragma once

#include <cstddef>
#include <memory>

namespace tilereach {

struct Scratch;

/// Owns every buffer and every worked-out price that outlasts a query. Each thread has one of its own, so most
/// programs never name this class. No answer depends on it. Only one thread at a time may use a workspace.
class Workspace {
public:
  static constexpr std::size_t usualBudget = std::size_t{48} << 20;

  /// While it lives, this thread's queries use `workspace`.
  class Scope {
  public:
    explicit Scope(Workspace& workspace);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

  private:
    Workspace* outer_;
  };

  /// Past `budget` bytes, a query first frees the buffers of larger maps than its own, and then the prices that were
  /// used longest ago. What it needs itself may take more.
  explicit Workspace(std::size_t budget = usualBudget);
  ~Workspace();

  /// That of the innermost `Scope`, or else the thread's own.
  static Workspace& current();

  std::size_t bytes() const;

  /// Frees all that it holds.
  void clear();

  /// The library's own view of the workspace; the type is private to it.
  Scratch& scratch() { return *scratch_; }

private:
  std::unique_ptr<Scratch> scratch_;
};

} // namespace tilereach
