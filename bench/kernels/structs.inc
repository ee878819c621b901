typedef struct {
  float x, y, z, vx, vy, vz, mass;
  int bounces;
} Particle;

typedef struct {
  double x, y, z;
} Point;
