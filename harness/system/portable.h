#pragma once

// Everything in this folder that is marked so compiles for the host and for the device.
#ifdef __CUDACC__
#define PMECHECK_SHARED __host__ __device__ __forceinline__
#else
#define PMECHECK_SHARED [[gnu::always_inline]] inline
#endif

// Arrays stay in registers only while every index is known at compile time.
#ifdef __CUDA_ARCH__
#define PMECHECK_UNROLL _Pragma("unroll")
#elif defined(__CUDACC__)
#define PMECHECK_UNROLL
#else
#define PMECHECK_UNROLL _Pragma("GCC unroll 64")
#endif
