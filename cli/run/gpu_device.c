/* Chooses a Vulkan device and opens it with every shader feature that it has. */
#include "gpu_session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 16, MAX_FAMILIES = 16, MAX_EXTENSIONS = 1024 };

/* Higher is better; 0 cannot run a job. */
static int rank(VkPhysicalDevice physical, bool prefer_software)
{
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(physical, &properties);
    if (properties.apiVersion < VK_API_VERSION_1_3)
        return 0;
    if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU)
        return prefer_software ? 4 : 1;
    return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 3 : 2;
}

static bool choose_physical_device(gpu *g, bool prefer_software)
{
    VkPhysicalDevice all[MAX_DEVICES];
    uint32_t count = MAX_DEVICES;
    if (vkEnumeratePhysicalDevices(g->instance, &count, all) < 0)
        return false;
    int best = 0;
    for (uint32_t i = 0; i < count; i++) {
        int merit = rank(all[i], prefer_software);
        if (merit > best) {
            best = merit;
            g->physical = all[i];
        }
    }
    return best > 0;
}

static bool choose_queue_family(gpu *g)
{
    const VkQueueFlags both = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[MAX_FAMILIES];
    uint32_t count = MAX_FAMILIES;
    vkGetPhysicalDeviceQueueFamilyProperties(g->physical, &count, families);
    while (g->queue_family < count && (families[g->queue_family].queueFlags & both) != both)
        g->queue_family++;
    return g->queue_family < count;
}

static bool has_extension(VkPhysicalDevice physical, const char *name)
{
    VkExtensionProperties *all = calloc(MAX_EXTENSIONS, sizeof *all);
    uint32_t count = MAX_EXTENSIONS;
    bool found = false;
    if (all && vkEnumerateDeviceExtensionProperties(physical, NULL, &count, all) >= 0)
        for (uint32_t i = 0; i < count && !found; i++)
            found = strcmp(all[i].extensionName, name) == 0;
    free(all);
    return found;
}

static bool open_logical_device(gpu *g)
{
    VkPhysicalDeviceVulkan13Features v13 = {GPU_TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES)};
    VkPhysicalDeviceVulkan12Features v12 = {GPU_TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES),
                                            .pNext = &v13};
    VkPhysicalDeviceVulkan11Features v11 = {GPU_TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES),
                                            .pNext = &v12};
    VkPhysicalDeviceFeatures2 features = {GPU_TYPE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &v11};
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT atomics = {
        GPU_TYPE(PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT)};

    const char *extensions[2];
    uint32_t count = 0;
    if (has_extension(g->physical, VK_EXT_SHADER_STENCIL_EXPORT_EXTENSION_NAME))
        extensions[count++] = VK_EXT_SHADER_STENCIL_EXPORT_EXTENSION_NAME;
    if (has_extension(g->physical, VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME)) {
        extensions[count++] = VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME;
        v13.pNext = &atomics;
    }
    vkGetPhysicalDeviceFeatures2(g->physical, &features);

    VkDeviceQueueCreateInfo queue = {GPU_TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                     .queueFamilyIndex = g->queue_family,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {
        GPU_TYPE(DEVICE_CREATE_INFO),   .pNext = &features,
        .queueCreateInfoCount = 1,      .pQueueCreateInfos = &queue,
        .enabledExtensionCount = count, .ppEnabledExtensionNames = extensions};
    return vkCreateDevice(g->physical, &info, NULL, &g->device) == VK_SUCCESS;
}

static void read_properties(gpu *g)
{
    VkPhysicalDeviceSubgroupProperties subgroup = {GPU_TYPE(PHYSICAL_DEVICE_SUBGROUP_PROPERTIES)};
    VkPhysicalDeviceProperties2 all = {GPU_TYPE(PHYSICAL_DEVICE_PROPERTIES_2), .pNext = &subgroup};
    vkGetPhysicalDeviceProperties2(g->physical, &all);
    g->properties = all.properties;
    g->subgroup_size = subgroup.subgroupSize;
}

gpu *gpu_open(bool prefer_software, gpu_error *error)
{
    VkApplicationInfo application = {GPU_TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {GPU_TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    gpu *g = calloc(1, sizeof *g);
    if (g && vkCreateInstance(&info, NULL, &g->instance) == VK_SUCCESS &&
        choose_physical_device(g, prefer_software) && choose_queue_family(g) &&
        open_logical_device(g)) {
        read_properties(g);
        return g;
    }
    if (g && g->instance)
        vkDestroyInstance(g->instance, NULL);
    free(g);
    snprintf(error->text, sizeof error->text,
             "no Vulkan 1.3 device; lavapipe, in mesa-vulkan-drivers, needs no GPU");
    return NULL;
}

const char *gpu_name(const gpu *device)
{
    return device->properties.deviceName;
}

uint32_t gpu_subgroup_size(const gpu *device)
{
    return device->subgroup_size;
}
