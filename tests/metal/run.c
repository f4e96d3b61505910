/* Runs an MSL kernel on the CPU: each thread of a threadgroup is a fiber, which runs until it meets
 * a barrier or a SIMD-group function. running.py links this with the shader and feeds it a job:
 * a `struct job`, each resource's `struct image`, and their contents for each round.
 * The contents after each round go to standard output. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <xmmintrin.h>

enum {
    LANES = 4,
    SECONDS = 20,
    STACK_SIZE = 1 << 20,
    MAX_RESOURCES = 512,
    LINEAR = 1,
    MIRROR = 4,
    GUARD = 1 << 20,
    OUT_OF_BOUNDS = 3
};

static struct job {
    uint32_t groups, threads, resources, rounds, backward;
} job;

/* A buffer uses only `bytes`. A letter is one of Python's `struct`, or u and w for normalised. */
static struct resource {
    struct image {
        uint32_t size[3], layers, levels, letter, channels, texel_size, bytes;
    } is;
    unsigned char *data;
} resources[MAX_RESOURCES];

static struct fiber {
    ucontext_t context;
    enum { READY, AT_EXCHANGE, AT_BARRIER, DONE } state;
    const void *site, *value;
    size_t size;
    unsigned char *lanes;
    uint32_t mask;
} * fibers;

static ucontext_t scheduler;
static uint32_t current_group, current_thread;

void metal_invoke(uint32_t group, uint32_t thread);

void *metal_buffer(uint32_t index)
{
    return resources[index].data;
}
void *metal_texture(uint32_t index)
{
    return &resources[index];
}
uint32_t metal_lane(void)
{
    return current_thread % LANES;
}

/* What the shader computes after this is undefined, so there is nothing to compare. */
size_t metal_out_of_bounds(void)
{
    _Exit(OUT_OF_BOUNDS);
}

/* As Vulkan's robust access: an element outside the buffer that holds the array reads as zero. */
void *metal_element(unsigned char *array, size_t index, size_t size)
{
    static unsigned char nowhere[GUARD];
    for (const struct resource *r = resources; r < resources + job.resources; r++)
        if (array >= r->data && array <= r->data + r->is.bytes &&
            index < (size_t)(r->data + r->is.bytes - array) / size)
            return array + index * size;
    return memset(nowhere, 0, size);
}

void metal_barrier(void)
{
    fibers[current_thread].state = AT_BARRIER;
    swapcontext(&fibers[current_thread].context, &scheduler);
}

uint32_t metal_exchange(const void *site, const void *value, size_t size, void *lanes)
{
    struct fiber *self = &fibers[current_thread];
    self->state = AT_EXCHANGE;
    self->site = site;
    self->value = value;
    self->size = size;
    self->lanes = lanes;
    swapcontext(&self->context, &scheduler);
    return self->mask;
}

/* Releases the lanes that wait at the earliest place in the code, so that the others can catch up.
 */
static bool exchange(struct fiber *lanes, uint32_t count)
{
    const void *site = NULL;
    uint32_t mask = 0;
    for (uint32_t i = 0; i < count; i++)
        if (lanes[i].state == AT_EXCHANGE && (!site || lanes[i].site < site))
            site = lanes[i].site;
    for (uint32_t i = 0; i < count; i++)
        mask |= (uint32_t)(lanes[i].state == AT_EXCHANGE && lanes[i].site == site) << i;
    for (uint32_t to = 0; to < count; to++) {
        if (!(mask >> to & 1))
            continue;
        for (uint32_t from = 0; from < count; from++)
            if (mask >> from & 1)
                memcpy(lanes[to].lanes + from * lanes[to].size, lanes[from].value, lanes[to].size);
        lanes[to].mask = mask;
        lanes[to].state = READY;
    }
    return mask;
}

static void run_thread(void)
{
    metal_invoke(current_group, current_thread);
    fibers[current_thread].state = DONE;
}

static void run_simdgroup(uint32_t first)
{
    uint32_t count = job.threads - first < LANES ? job.threads - first : LANES;
    do {
        for (uint32_t i = 0; i < count; i++) {
            current_thread = first + (job.backward ? count - 1 - i : i);
            if (fibers[current_thread].state == READY)
                swapcontext(&scheduler, &fibers[current_thread].context);
        }
    } while (exchange(&fibers[first], count));
}

static void run_group(unsigned char *stacks)
{
    for (uint32_t i = 0; i < job.threads; i++) {
        ucontext_t *context = &fibers[i].context;
        getcontext(context);
        context->uc_stack =
            (stack_t){.ss_sp = stacks + (size_t)i * STACK_SIZE, .ss_size = STACK_SIZE};
        context->uc_link = &scheduler;
        makecontext(context, run_thread, 0);
        fibers[i].state = READY;
    }
    for (bool waiting = true; waiting;) {
        for (uint32_t first = 0; first < job.threads; first += LANES)
            run_simdgroup(first);
        waiting = false;
        for (uint32_t i = 0; i < job.threads; i++) {
            waiting |= fibers[i].state == AT_BARRIER;
            fibers[i].state = fibers[i].state == AT_BARRIER ? READY : DONE;
        }
    }
}

/* Textures */

typedef union channel {
    float real;
    uint32_t bits;
} channel;

static uint32_t side(const struct image *is, int axis, uint32_t level)
{
    return is->size[axis] >> level ? is->size[axis] >> level : 1;
}

/* Null outside the image. */
static unsigned char *texel_at(const struct resource *r, const uint32_t *at, uint32_t layer,
                               uint32_t level)
{
    if (layer >= r->is.layers || level >= r->is.levels)
        return NULL;
    size_t before = 0, index = layer;
    for (uint32_t i = 0; i < level; i++)
        before +=
            (size_t)side(&r->is, 0, i) * side(&r->is, 1, i) * side(&r->is, 2, i) * r->is.layers;
    for (int axis = 2; axis >= 0; axis--) {
        if (at[axis] >= side(&r->is, axis, level))
            return NULL;
        index = index * side(&r->is, axis, level) + at[axis];
    }
    return r->data + (before + index) * r->is.texel_size;
}

static channel decode(uint32_t letter, uint32_t bits)
{
    float fraction = (float)(bits & 1023);
    int exponent = (int)(bits >> 10 & 31);
    switch (letter) {
    case 'u':
        return (channel){.real = (float)bits / 255};
    case 'w':
        return (channel){.real = (float)bits / 65535};
    case 'b':
        return (channel){.bits = (uint32_t)(int8_t)bits};
    case 'h':
        return (channel){.bits = (uint32_t)(int16_t)bits};
    case 'e':
        fraction = exponent ? ldexpf(1024 + fraction, exponent - 25) : ldexpf(fraction, -24);
        return (channel){.real = bits >> 15 ? -fraction : fraction};
    default:
        return (channel){.bits = bits};
    }
}

static uint32_t encode(uint32_t letter, channel value)
{
    if (letter == 'u' || letter == 'w')
        return (uint32_t)rintf(fminf(fmaxf(value.real, 0), 1) *
                               (letter == 'u' ? 255.0f : 65535.0f));
    if (letter != 'e')
        return value.bits;
    float size = fminf(fabsf(value.real), 65536);
    int exponent = ilogbf(fmaxf(size, 0x1p-14f));
    return (value.bits >> 31 << 15) + ((uint32_t)(exponent + 14) << 10) +
           (uint32_t)rintf(ldexpf(size, 10 - exponent));
}

void metal_read(const struct resource *r, const uint32_t *at, uint32_t layer, uint32_t level,
                channel *value)
{
    const unsigned char *texel = texel_at(r, at, layer, level);
    size_t width = r->is.texel_size / r->is.channels;
    memset(value, 0, 4 * sizeof *value);
    if (r->is.channels < 4)
        value[3] = strchr("efuw", (int)r->is.letter) ? (channel){.real = 1} : (channel){.bits = 1};
    for (uint32_t i = 0; texel && i < r->is.channels; i++) {
        uint32_t bits = 0;
        memcpy(&bits, texel + i * width, width);
        value[i] = decode(r->is.letter, bits);
    }
}

void metal_write(const struct resource *r, const uint32_t *at, uint32_t layer, const channel *value)
{
    unsigned char *texel = texel_at(r, at, layer, 0);
    size_t width = r->is.texel_size / r->is.channels;
    for (uint32_t i = 0; texel && i < r->is.channels; i++) {
        uint32_t bits = encode(r->is.letter, value[i]);
        memcpy(texel + i * width, &bits, width);
    }
}

static uint32_t wrapped(float coordinate, uint32_t size, uint32_t sampler)
{
    float period = (float)(sampler & MIRROR ? 2 * size : size);
    uint32_t at = (uint32_t)(coordinate - period * floorf(coordinate / period));
    return at < size ? at : 2 * size - 1 - at;
}

/* Sums the sixteen corners of a cell in space and level. A nearest filter has only the first. */
void metal_sample(const struct resource *r, uint32_t sampler, const float *point, uint32_t layer,
                  float lod, const int *offset, channel *value)
{
    bool linear = sampler & LINEAR;
    lod = fminf(fmaxf(lod, 0), (float)(r->is.levels - 1));
    lod = linear ? lod : ceilf(lod - 0.5f);
    memset(value, 0, 4 * sizeof *value);
    for (uint32_t corner = 0; corner < (linear ? 16u : 1u); corner++) {
        uint32_t level = (uint32_t)lod + (corner >> 3), at[3];
        float weight = corner >> 3 ? lod - floorf(lod) : 1 - (lod - floorf(lod));
        for (int axis = 0; axis < 3; axis++) {
            uint32_t size = side(&r->is, axis, level), far = corner >> axis & 1;
            float x = point[axis] * (float)size + (float)offset[axis] - (linear ? 0.5f : 0);
            weight *= far ? x - floorf(x) : 1 - (x - floorf(x));
            at[axis] = wrapped(floorf(x) + (float)far, size, sampler);
        }
        channel texel[4];
        metal_read(r, at, layer < r->is.layers ? layer : r->is.layers - 1, level, texel);
        for (int i = 0; i < 4; i++)
            value[i] =
                linear ? (channel){.real = value[i].real + weight * texel[i].real} : texel[i];
    }
}

static void receive(void *to, size_t size)
{
    if (fread(to, 1, size, stdin) != size)
        abort();
}

int main(void)
{
    _mm_setcsr(_mm_getcsr() | 0x8040); /* Denormals are zero, as on a GPU. */
    setrlimit(RLIMIT_CPU, &(struct rlimit){SECONDS, SECONDS + 1});
    receive(&job, sizeof job);
    for (uint32_t i = 0; i < job.resources; i++) {
        receive(&resources[i].is, sizeof resources[i].is);
        resources[i].data = calloc(resources[i].is.bytes + 2 * GUARD, 1);
        resources[i].data += GUARD;
    }
    static unsigned char *stacks;
    stacks = calloc(job.threads, STACK_SIZE);
    fibers = calloc(job.threads, sizeof *fibers);
    for (uint32_t round = 0; round < job.rounds; round++) {
        for (uint32_t i = 0; i < job.resources; i++)
            receive(resources[i].data, resources[i].is.bytes);
        for (current_group = 0; current_group < job.groups; current_group++)
            run_group(stacks);
        for (uint32_t i = 0; i < job.resources; i++)
            fwrite(resources[i].data, 1, resources[i].is.bytes, stdout);
    }
    return 0;
}
