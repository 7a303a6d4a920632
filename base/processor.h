#ifndef CHECKROOK_BASE_PROCESSOR_H_
#define CHECKROOK_BASE_PROCESSOR_H_

namespace checkrook {

template <class Work>
[[gnu::flatten, gnu::noinline]] auto RunInlined(const Work& work) {
  return work();
}

#ifdef __x86_64__
template <class Work>
[[gnu::flatten, gnu::noinline, gnu::target("avx2,bmi,bmi2,popcnt")]] auto RunWithAvx2(
    const Work& work) {
  return work();
}
#endif

// Runs a hot loop with all that it calls inlined, and with the processor's newer instructions if it
// has them: the build itself assumes none.
template <class Work>
auto RunHot(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return RunWithAvx2(work);
#endif
  return RunInlined(work);
}

}  // namespace checkrook

#endif  // CHECKROOK_BASE_PROCESSOR_H_
