pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=mill_pond map=e37d3c88671f073c tuning=ef1e4f7535ca0326 inputs=f3ea04d6a2a1d185 ode=bb85c73917633a6b
level mill_pond
mode solver
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

1 move=0,1 yaw=90
1 move=0,1 yaw=92.47
1 move=0,1 yaw=94.94
1 move=0,1 yaw=97.41
1 move=0,1 yaw=99.88
1 move=0,1 yaw=102.35
1 move=0,1 yaw=104.82
1 move=0,1 yaw=107.29
1 move=0,1 yaw=109.76
1 move=0,1 yaw=112.23
1 move=0,1 yaw=114.7
1 move=0,1 yaw=117.17
1 move=0,1 yaw=119.64
1 move=0,1 yaw=122.11
1 move=0,1 yaw=124.58
1 move=0,1 yaw=127.05
1 move=0,1 yaw=129.52
1 move=0,1 yaw=131.99
1 move=0,1 yaw=134.46
1 move=0,1 yaw=136.93
1 move=0,1 yaw=139.4
1 move=0,1 yaw=141.87
1 move=0,1 yaw=144.34
1 move=0,1 yaw=146.81
1 move=0,1 yaw=149.28
1 move=0,1 yaw=151.75
1 move=0,1 yaw=154.22
1 move=0,1 yaw=156.69
1 move=0,1 yaw=159.16
1 move=0,1 yaw=161.63
1 move=0,1 yaw=164.1
1 move=0,1 yaw=166.57
1 move=0,1 yaw=169.04
1 move=0,1 yaw=171.51
1 move=0,1 yaw=173.98
1 move=0,1 yaw=176.45
1 move=0,1 yaw=178.92
1 move=0,1 yaw=181.39
1 move=0,1 yaw=183.86
1 move=0,1 yaw=186.33
1 move=0,1 yaw=188.8
1 move=0,1 yaw=191.27
1 move=0,1 yaw=193.74
1 move=0,1 yaw=196.21
1 move=0,1 yaw=198.68
1 move=0,1 yaw=201.15
1 move=0,1 yaw=203.62
1 move=0,1 yaw=206.09
1 move=0,1 yaw=208.56
1 move=0,1 yaw=211.03
1 move=0,1 yaw=213.5
1 move=0,1 yaw=215.97
1 move=0,1 yaw=218.44
1 move=0,1 yaw=220.91
1 move=0,1 yaw=223.38
1 move=0,1 yaw=225.85
1 move=0,1 yaw=228.32
1 move=0,1 yaw=230.79
1 move=0,1 yaw=233.26
1 move=0,1 yaw=235.73
1 move=0,1 yaw=238.2
1 move=0,1 yaw=240.67
1 move=0,1 yaw=243.14
1 move=0,1 yaw=245.61
1 move=0,1 yaw=248.08
1 move=0,1 yaw=250.55
1 move=0,1 yaw=253.02
1 move=0,1 yaw=255.49
1 move=0,1 yaw=257.96
1 move=0,1 yaw=260.43
1 move=0,1 yaw=262.9
1 move=0,1 yaw=265.37
1 move=0,1 yaw=267.84
1 move=0,1 yaw=270.31
1 move=0,1 yaw=272.78
1 move=0,1 yaw=275.25
1 move=0,1 yaw=277.72
1 move=0,1 yaw=280.19
1 move=0,1 yaw=282.66
1 move=0,1 yaw=285.13
1 move=0,1 yaw=287.6
1 move=0,1 yaw=290.07
1 move=0,1 yaw=292.54
1 move=0,1 yaw=295.01
1 move=0,1 yaw=297.48
1 move=0,1 yaw=299.95
1 move=0,1 yaw=302.42
1 move=0,1 yaw=304.89
1 move=0,1 yaw=307.36
1 move=0,1 yaw=309.83
1 move=0,1 yaw=312.3
1 move=0,1 yaw=314.77
1 move=0,1 yaw=317.24
1 move=0,1 yaw=319.71
1 move=0,1 yaw=322.18
1 move=0,1 yaw=324.65
1 move=0,1 yaw=327.12
1 move=0,1 yaw=329.59
1 move=0,1 yaw=332.06
1 move=0,1 yaw=334.53
1 move=0,1 yaw=337
1 move=0,1 yaw=339.47
1 move=0,1 yaw=341.94
1 move=0,1 yaw=344.41
1 move=0,1 yaw=346.88
1 move=0,1 yaw=349.35
1 move=0,1 yaw=351.82
1 move=0,1 yaw=354.29
1 move=0,1 yaw=356.76
1 move=0,1 yaw=359.23
1 move=0,1 yaw=1.7
1 move=0,1 yaw=4.17
1 move=0,1 yaw=6.64
1 move=0,1 yaw=9.11
1 move=0,1 yaw=11.58
1 move=0,1 yaw=14.05
1 move=0,1 yaw=16.52
1 move=0,1 yaw=18.99
1 move=0,1 yaw=21.46
1 move=0,1 yaw=23.93
1 move=0,1 yaw=26.4
1 move=0,1 yaw=28.87
1 charge move=-1,0.4 yaw=45
1 charge move=-1,0.4 yaw=45.14
1 charge move=-1,0.4 yaw=45.28
1 charge move=-1,0.4 yaw=45.42
1 charge move=-1,0.4 yaw=45.56
1 charge move=-1,0.4 yaw=45.7
1 charge move=-1,0.4 yaw=45.84
1 charge move=-1,0.4 yaw=45.98
1 charge move=-1,0.4 yaw=46.12
1 charge move=-1,0.4 yaw=46.26
1 charge move=-1,0.4 yaw=46.4
1 charge move=-1,0.4 yaw=46.54
1 charge move=-1,0.4 yaw=46.68
1 charge move=-1,0.4 yaw=46.82
1 charge move=-1,0.4 yaw=46.96
1 charge move=-1,0.4 yaw=47.1
1 charge move=-1,0.4 yaw=47.24
1 charge move=-1,0.4 yaw=47.38
1 charge move=-1,0.4 yaw=47.52
1 charge move=-1,0.4 yaw=47.66
1 charge move=-1,0.4 yaw=47.8
1 charge move=-1,0.4 yaw=47.94
1 charge move=-1,0.4 yaw=48.08
1 charge move=-1,0.4 yaw=48.22
1 charge move=-1,0.4 yaw=48.36
1 charge move=-1,0.4 yaw=48.5
1 charge move=-1,0.4 yaw=48.64
1 charge move=-1,0.4 yaw=48.78
1 charge move=-1,0.4 yaw=48.92
1 charge move=-1,0.4 yaw=49.06
1 charge move=-1,0.4 yaw=49.2
1 charge move=-1,0.4 yaw=49.34
1 charge move=-1,0.4 yaw=49.48
1 charge move=-1,0.4 yaw=49.62
1 charge move=-1,0.4 yaw=49.76
1 charge move=-1,0.4 yaw=49.9
1 charge move=-1,0.4 yaw=50.04
1 charge move=-1,0.4 yaw=50.18
1 charge move=-1,0.4 yaw=50.32
1 charge move=-1,0.4 yaw=50.46
1 charge move=-1,0.4 yaw=50.6
1 charge move=-1,0.4 yaw=50.74
1 charge move=-1,0.4 yaw=50.88
1 charge move=-1,0.4 yaw=51.02
1 charge move=-1,0.4 yaw=51.16
1 charge move=-1,0.4 yaw=51.3
1 charge move=-1,0.4 yaw=51.44
1 charge move=-1,0.4 yaw=51.58
1 charge move=-1,0.4 yaw=51.72
1 charge move=-1,0.4 yaw=51.86
1 charge move=-1,0.4 yaw=52
1 charge move=-1,0.4 yaw=52.14
1 charge move=-1,0.4 yaw=52.28
1 charge move=-1,0.4 yaw=52.42
1 charge move=-1,0.4 yaw=52.56
1 charge move=-1,0.4 yaw=52.7
1 charge move=-1,0.4 yaw=52.84
1 charge move=-1,0.4 yaw=52.98
1 charge move=-1,0.4 yaw=53.12
1 charge move=-1,0.4 yaw=53.26
1 charge move=-1,0.4 yaw=53.4
1 charge move=-1,0.4 yaw=53.54
1 charge move=-1,0.4 yaw=53.68
1 charge move=-1,0.4 yaw=53.82
1 charge move=-1,0.4 yaw=53.96
1 charge move=-1,0.4 yaw=54.1
1 charge move=-1,0.4 yaw=54.24
1 charge move=-1,0.4 yaw=54.38
1 charge move=-1,0.4 yaw=54.52
1 charge move=-1,0.4 yaw=54.66
1 charge move=-1,0.4 yaw=54.8
1 charge move=-1,0.4 yaw=54.94
1 charge move=-1,0.4 yaw=55.08
1 charge move=-1,0.4 yaw=55.22
1 charge move=-1,0.4 yaw=55.36
1 charge move=-1,0.4 yaw=55.5
1 charge move=-1,0.4 yaw=55.64
1 charge move=-1,0.4 yaw=55.78
1 charge move=-1,0.4 yaw=55.92
1 charge move=-1,0.4 yaw=56.06
1 charge move=-1,0.4 yaw=56.2
1 charge move=-1,0.4 yaw=56.34
1 charge move=-1,0.4 yaw=56.48
1 charge move=-1,0.4 yaw=56.62
1 charge move=-1,0.4 yaw=56.76
1 charge move=-1,0.4 yaw=56.9
1 charge move=-1,0.4 yaw=57.04
1 charge move=-1,0.4 yaw=57.18
1 charge move=-1,0.4 yaw=57.32
1 charge move=-1,0.4 yaw=57.46
1 charge move=-1,0.4 yaw=57.6
1 charge move=-1,0.4 yaw=57.74
1 charge move=-1,0.4 yaw=57.88
1 charge move=-1,0.4 yaw=58.02
1 charge move=-1,0.4 yaw=58.16
1 charge move=-1,0.4 yaw=58.3
1 charge move=-1,0.4 yaw=58.44
1 charge move=-1,0.4 yaw=58.58
1 charge move=-1,0.4 yaw=58.72
1 charge move=-1,0.4 yaw=58.86
1 charge move=-1,0.4 yaw=59
1 charge move=-1,0.4 yaw=59.14
1 charge move=-1,0.4 yaw=59.28
1 charge move=-1,0.4 yaw=59.42
1 charge move=-1,0.4 yaw=59.56
1 charge move=-1,0.4 yaw=59.7
1 charge move=-1,0.4 yaw=59.84
1 charge move=-1,0.4 yaw=59.98
1 charge move=-1,0.4 yaw=60.12
1 charge move=-1,0.4 yaw=60.26
1 charge move=-1,0.4 yaw=60.4
1 charge move=-1,0.4 yaw=60.54
1 charge move=-1,0.4 yaw=60.68
1 charge move=-1,0.4 yaw=60.82
1 charge move=-1,0.4 yaw=60.96
1 charge move=-1,0.4 yaw=61.1
1 charge move=-1,0.4 yaw=61.24
1 charge move=-1,0.4 yaw=61.38
1 charge move=-1,0.4 yaw=61.52
1 charge move=-1,0.4 yaw=61.66
1 charge move=-1,0.4 yaw=61.8
1 charge move=-1,0.4 yaw=61.94
1 charge move=-1,0.4 yaw=62.08
1 charge move=-1,0.4 yaw=62.22
1 charge move=-1,0.4 yaw=62.36
1 charge move=-1,0.4 yaw=62.5
1 charge move=-1,0.4 yaw=62.64
1 charge move=-1,0.4 yaw=62.78
1 charge move=-1,0.4 yaw=62.92
1 charge move=-1,0.4 yaw=63.06
1 charge move=-1,0.4 yaw=63.2
1 charge move=-1,0.4 yaw=63.34
1 charge move=-1,0.4 yaw=63.48
1 charge move=-1,0.4 yaw=63.62
1 charge move=-1,0.4 yaw=63.76
1 charge move=-1,0.4 yaw=63.9
1 charge move=-1,0.4 yaw=64.04
1 charge move=-1,0.4 yaw=64.18
1 charge move=-1,0.4 yaw=64.32
1 charge move=-1,0.4 yaw=64.46
1 charge move=-1,0.4 yaw=64.6
1 charge move=-1,0.4 yaw=64.74
1 charge move=-1,0.4 yaw=64.88
1 charge move=-1,0.4 yaw=65.02
1 charge move=-1,0.4 yaw=65.16
1 charge move=-1,0.4 yaw=65.3
1 charge move=-1,0.4 yaw=65.44
1 charge move=-1,0.4 yaw=65.58
1 charge move=-1,0.4 yaw=65.72
1 charge move=-1,0.4 yaw=65.86
1 charge move=-1,0.4 yaw=66
1 charge move=-1,0.4 yaw=66.14
1 charge move=-1,0.4 yaw=66.28
1 charge move=-1,0.4 yaw=66.42
1 charge move=-1,0.4 yaw=66.56
1 charge move=-1,0.4 yaw=66.7
1 charge move=0,1 yaw=352.01 pitch=90
1 charge move=0,1 yaw=350.72
1 charge move=0,1 yaw=349.43
1 charge move=0,1 yaw=348.14
1 charge move=0,1 yaw=346.85
1 charge move=0,1 yaw=345.56
1 charge move=0,1 yaw=344.27
1 charge move=0,1 yaw=342.98
1 charge move=0,1 yaw=341.69
1 charge move=0,1 yaw=340.4
1 charge move=0,1 yaw=339.11
1 charge move=0,1 yaw=337.82
1 charge move=0,1 yaw=336.53
1 charge move=0,1 yaw=335.24
1 charge move=0,1 yaw=333.95
1 charge move=0,1 yaw=332.66
1 charge move=0,1 yaw=331.37
1 charge move=0,1 yaw=330.08
1 charge move=0,1 yaw=328.79
1 charge move=0,1 yaw=327.5
1 charge move=0,1 yaw=326.21
1 charge move=0,1 yaw=324.92
1 charge move=0,1 yaw=323.63
1 charge move=0,1 yaw=322.34
1 charge move=0,1 yaw=321.05
1 charge move=0,1 yaw=319.76
1 charge move=0,1 yaw=318.47
1 charge move=0,1 yaw=317.18
1 charge move=0,1 yaw=315.89
1 charge move=0,1 yaw=314.6
1 charge move=0,1 yaw=313.31
1 charge move=0,1 yaw=312.02
1 charge move=0,1 yaw=310.73
1 charge move=0,1 yaw=309.44
1 charge move=0,1 yaw=308.15
1 charge move=0,1 yaw=306.86
1 charge move=0,1 yaw=305.57
1 charge move=0,1 yaw=304.28
1 charge move=0,1 yaw=302.99
1 charge move=0,1 yaw=301.7
1 charge move=0,1 yaw=300.41
1 charge move=0,1 yaw=299.12
1 charge move=0,1 yaw=297.83
1 charge move=0,1 yaw=296.54
39 charge move=0,1 yaw=151.97 pitch=0
218 move=0,0.36 yaw=199.02 pitch=-58.29
159 plant move=0,0.85 yaw=271.77 pitch=0
1 move=0,1 yaw=315 pitch=65.39
1 move=0,1 yaw=309.05
1 move=0,1 yaw=303.1
1 move=0,1 yaw=297.15
1 move=0,1 yaw=291.2
1 charge move=0,1 yaw=285.25
1 charge move=0,1 yaw=279.3
1 charge move=0,1 yaw=273.35
1 charge move=0,1 yaw=267.4
1 charge move=0,1 yaw=261.45
1 charge move=0,1 yaw=255.5
1 charge move=0,1 yaw=249.55
1 charge move=0,1 yaw=243.6
1 charge move=0,1 yaw=237.65
1 charge move=0,1 yaw=231.7
1 charge move=0,1 yaw=225.75
1 charge move=0,1 yaw=219.8
1 charge move=0,1 yaw=213.85
1 charge move=0,1 yaw=207.9
1 charge move=0,1 yaw=201.95
1 charge move=0,1 yaw=196
1 charge move=0,1 yaw=190.05
1 charge move=0,1 yaw=184.1
1 charge move=0,1 yaw=178.15
1 charge move=0,1 yaw=172.2
1 charge move=0,1 yaw=166.25
1 charge move=0,1 yaw=160.3
1 charge move=0,1 yaw=154.35
1 charge move=0,1 yaw=148.4
1 charge move=0,1 yaw=142.45
1 charge move=0,1 yaw=136.5
1 charge move=0,1 yaw=130.55
1 charge move=0,1 yaw=124.6
1 charge move=0,1 yaw=118.65
1 charge move=0,1 yaw=112.7
1 charge move=0,1 yaw=106.75
1 charge move=0,1 yaw=100.8
1 charge move=0,1 yaw=94.85
1 charge move=0,1 yaw=88.9
1 charge move=0,1 yaw=82.95
1 charge move=0,1 yaw=77
1 charge move=0,1 yaw=71.05
1 charge move=0.12,-0.63 yaw=328.78 pitch=0
1 charge move=0.12,-0.63 yaw=332.61
1 charge move=0.12,-0.63 yaw=336.44
1 charge move=0.12,-0.63 yaw=340.27
1 charge move=0.12,-0.63 yaw=344.1
1 charge move=0.12,-0.63 yaw=347.93
1 charge move=0.12,-0.63 yaw=351.76
1 charge move=0.12,-0.63 yaw=355.59
1 charge move=0.12,-0.63 yaw=359.42
1 charge move=0.12,-0.63 yaw=3.25
1 charge move=0.12,-0.63 yaw=7.08
1 charge move=0.12,-0.63 yaw=10.91
1 charge move=0.12,-0.63 yaw=14.74
1 charge move=0.12,-0.63 yaw=18.57
1 charge move=0.12,-0.63 yaw=22.4
1 charge move=0.12,-0.63 yaw=26.23
1 charge move=0.12,-0.63 yaw=30.06
1 charge move=0.12,-0.63 yaw=33.89
1 charge move=0.12,-0.63 yaw=37.72
1 charge move=0.12,-0.63 yaw=41.55
1 charge move=0.12,-0.63 yaw=45.38
1 charge move=0.12,-0.63 yaw=49.21
1 charge move=0.12,-0.63 yaw=53.04
1 charge move=0.12,-0.63 yaw=56.87
1 charge move=0.12,-0.63 yaw=60.7
1 charge move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 move=0.12,-0.63 yaw=79.85
1 move=0.12,-0.63 yaw=83.68
1 move=0.12,-0.63 yaw=87.51
1 move=0.12,-0.63 yaw=91.34
1 move=0.12,-0.63 yaw=95.17
1 move=0.12,-0.63 yaw=99
1 move=0.12,-0.63 yaw=102.83
1 move=0.12,-0.63 yaw=106.66
1 move=0.12,-0.63 yaw=110.49
1 move=0.12,-0.63 yaw=114.32
1 charge move=0.12,-0.63 yaw=118.15
1 charge move=0.12,-0.63 yaw=121.98
90 grab move=-1,1 yaw=197.22 pitch=58.4
1 charge move=0,1 yaw=325.96 pitch=0
1 charge move=0,1 yaw=322.32
1 charge move=0,1 yaw=318.68
1 charge move=0,1 yaw=315.04
1 charge move=0,1 yaw=311.4
1 charge move=0,1 yaw=307.76
1 charge move=0,1 yaw=304.12
1 charge move=0,1 yaw=300.48
1 charge move=0,1 yaw=296.84
1 charge move=0,1 yaw=293.2
1 charge move=0,1 yaw=289.56
1 charge move=0,1 yaw=285.92
1 charge move=0,1 yaw=282.28
1 charge move=0,1 yaw=278.64
1 charge move=0,1 yaw=275
1 charge move=0,1 yaw=271.36
1 charge move=0,1 yaw=267.72
1 charge move=0,1 yaw=264.08
1 charge move=0,1 yaw=260.44
1 charge move=0,1 yaw=256.8
1 charge move=0,1 yaw=253.16
1 charge move=0,1 yaw=249.52
1 charge move=0,1 yaw=245.88
1 charge move=0,1 yaw=242.24
1 charge move=0,1 yaw=238.6
1 charge move=0,1 yaw=234.96
1 charge move=0,1 yaw=231.32
1 charge move=0,1 yaw=227.68
1 charge move=0,1 yaw=224.04
1 charge move=0,1 yaw=220.4
1 charge move=0,1 yaw=216.76
1 charge move=0,1 yaw=213.12
1 charge move=0,1 yaw=209.48
1 charge move=0,1 yaw=205.84
1 charge move=0,1 yaw=202.2
1 charge move=0,1 yaw=198.56
1 charge move=0,1 yaw=194.92
1 charge move=0,1 yaw=191.28
1 charge move=0,1 yaw=187.64
1 charge move=0,1 yaw=184
1 charge move=0,1 yaw=180.36
1 charge move=0,1 yaw=176.72
1 charge move=0,1 yaw=173.08
1 charge move=0,1 yaw=169.44
1 charge move=0,1 yaw=165.8
1 charge move=0,1 yaw=162.16
1 charge move=0,1 yaw=158.52
1 charge move=0,1 yaw=154.88
1 charge move=0,1 yaw=151.24
1 charge move=0,1 yaw=147.6
1 charge move=0,1 yaw=143.96
1 charge move=0,1 yaw=140.32
1 charge move=0,1 yaw=136.68
1 charge move=0,1 yaw=133.04
1 charge move=0,1 yaw=129.4
1 charge move=0,1 yaw=125.76
1 charge move=0,1 yaw=122.12
1 charge move=0,1 yaw=118.48
1 charge move=0,1 yaw=114.84
1 charge move=0,1 yaw=111.2
1 charge move=0,1 yaw=107.56
1 charge move=0,1 yaw=103.92
1 charge move=0,1 yaw=100.28
1 charge move=0,1 yaw=96.64
1 charge move=0,1 yaw=93
1 charge move=0,1 yaw=89.36
1 charge move=0,1 yaw=85.72
1 charge move=0,1 yaw=82.08
1 charge move=0,1 yaw=78.44
1 charge move=0,1 yaw=74.8
1 charge move=0,1 yaw=71.16
1 charge move=0,1 yaw=67.52
1 charge move=0,1 yaw=63.88
1 move=0,1 yaw=60.24
1 move=0,1 yaw=56.6
1 move=0,1 yaw=52.96
1 move=0,1 yaw=49.32
1 move=0,1 yaw=45.68
1 move=0,1 yaw=42.04
1 move=0,1 yaw=38.4
1 move=0,1 yaw=34.76
1 move=0,1 yaw=31.12
1 move=0,1 yaw=27.48
1 move=0,1 yaw=23.84
1 move=0,1 yaw=20.2
1 charge move=0,1 yaw=16.56
1 charge move=0,1 yaw=12.92
1 charge move=0,1 yaw=9.28
1 charge move=0,1 yaw=5.64
1 charge move=0,1 yaw=2
1 charge move=0,1 yaw=358.36
1 charge move=0,1 yaw=354.72
1 charge move=0,1 yaw=351.08
1 charge move=0,1 yaw=347.44
1 charge move=0,1 yaw=343.8
1 charge move=0,1 yaw=340.16
1 charge move=0,1 yaw=336.52
1 charge move=0,1 yaw=332.88
1 charge move=0,1 yaw=329.24
1 charge move=0,1 yaw=325.6
1 charge move=0,1 yaw=321.96
1 charge move=0,1 yaw=318.32
1 charge move=0,1 yaw=314.68
1 charge move=0,1 yaw=311.04
1 charge move=0,1 yaw=307.4
1 charge move=0,1 yaw=303.76
1 charge move=0,1 yaw=300.12
1 charge move=0,1 yaw=296.48
1 move=-0.58,1 yaw=199.35 pitch=-12.61
1 move=-0.58,1 yaw=194.72
1 move=-0.58,1 yaw=190.09
1 move=-0.58,1 yaw=185.46
1 move=-0.58,1 yaw=180.83
1 move=-0.58,1 yaw=176.2
1 move=-0.58,1 yaw=171.57
1 move=-0.58,1 yaw=166.94
1 move=-0.58,1 yaw=162.31
1 move=-0.58,1 yaw=157.68
1 move=-0.58,1 yaw=153.05
1 move=-0.58,1 yaw=148.42
1 move=-0.58,1 yaw=143.79
1 move=-0.58,1 yaw=139.16
1 move=-0.58,1 yaw=134.53
1 move=-0.58,1 yaw=129.9
1 move=-0.58,1 yaw=125.27
1 move=-0.58,1 yaw=120.64
1 move=-0.58,1 yaw=116.01
1 move=-0.58,1 yaw=111.38
1 move=-0.58,1 yaw=106.75
1 move=-0.58,1 yaw=102.12
1 move=-0.58,1 yaw=97.49
1 move=-0.58,1 yaw=92.86
1 move=-0.58,1 yaw=88.23
1 move=-0.58,1 yaw=83.6
1 move=-0.58,1 yaw=78.97
1 move=-0.58,1 yaw=74.34
1 move=-0.58,1 yaw=69.71
1 move=-0.58,1 yaw=65.08
1 move=-0.58,1 yaw=60.45
1 move=-0.58,1 yaw=55.82
1 move=-0.58,1 yaw=51.19
1 move=-0.58,1 yaw=46.56
1 move=-0.58,1 yaw=41.93
1 move=-0.58,1 yaw=37.3
1 move=-0.58,1 yaw=32.67
1 move=-0.58,1 yaw=28.04
1 move=-0.58,1 yaw=23.41
1 move=-0.58,1 yaw=18.78
1 move=-0.58,1 yaw=14.15
1 move=-0.58,1 yaw=9.52
1 move=-0.58,1 yaw=4.89
1 move=-0.58,1 yaw=0.26
1 move=-0.58,1 yaw=355.63
1 move=-0.58,1 yaw=351
1 move=-0.58,1 yaw=346.37
1 move=-0.58,1 yaw=341.74
1 move=-0.58,1 yaw=337.11
1 move=-0.58,1 yaw=332.48
1 move=-0.58,1 yaw=327.85
1 move=-0.58,1 yaw=323.22
1 move=-0.58,1 yaw=318.59
1 move=-0.58,1 yaw=313.96
1 move=-0.58,1 yaw=309.33
1 move=-0.58,1 yaw=304.7
1 move=-0.58,1 yaw=300.07
1 move=-0.58,1 yaw=295.44
1 move=-0.58,1 yaw=290.81
1 move=-0.58,1 yaw=286.18
1 move=-0.58,1 yaw=281.55
1 move=-0.58,1 yaw=276.92
1 move=-0.58,1 yaw=272.29
1 move=-0.58,1 yaw=267.66
1 move=-0.58,1 yaw=263.03
1 move=-0.58,1 yaw=258.4
1 move=-0.58,1 yaw=253.77
1 move=-0.58,1 yaw=249.14
1 move=-0.58,1 yaw=244.51
1 move=-0.58,1 yaw=239.88
1 move=-0.58,1 yaw=235.25
1 move=-0.58,1 yaw=230.62
1 move=-0.58,1 yaw=225.99
1 move=-0.58,1 yaw=221.36
1 move=-0.58,1 yaw=216.73
1 move=-0.58,1 yaw=212.1
1 move=-0.58,1 yaw=207.47
1 move=-0.58,1 yaw=202.84
1 move=-0.58,1 yaw=198.21
1 move=-0.58,1 yaw=193.58
1 move=-0.58,1 yaw=188.95
1 move=-0.58,1 yaw=184.32
1 move=-0.58,1 yaw=179.69
1 move=-0.58,1 yaw=175.06
1 move=-0.58,1 yaw=170.43
1 move=-0.58,1 yaw=165.8
1 move=-0.58,1 yaw=161.17
194 move=0.5,1 yaw=330.82 pitch=-90
1 move=0,-1 yaw=315 pitch=0
1 move=0,-1 yaw=313.19
1 move=0,-1 yaw=311.38
1 move=0,-1 yaw=309.57
1 move=0,-1 yaw=307.76
1 move=0,-1 yaw=305.95
1 move=0,-1 yaw=304.14
1 move=0,-1 yaw=302.33
1 move=0,-1 yaw=300.52
1 move=0,-1 yaw=298.71
1 move=0,-1 yaw=296.9
1 move=0,-1 yaw=295.09
1 move=0,-1 yaw=293.28
1 move=0,-1 yaw=291.47
1 move=0,-1 yaw=289.66
1 move=0,-1 yaw=287.85
1 move=0,-1 yaw=286.04
1 move=0,-1 yaw=284.23
1 move=0,-1 yaw=282.42
1 move=0,-1 yaw=280.61
1 move=0,-1 yaw=278.8
1 move=0,-1 yaw=276.99
1 move=0,-1 yaw=275.18
1 move=0,-1 yaw=273.37
1 move=0,-1 yaw=271.56
1 move=0,-1 yaw=269.75
1 move=0,-1 yaw=267.94
1 move=0,-1 yaw=266.13
1 move=0,-1 yaw=264.32
1 move=0,-1 yaw=262.51
1 move=0,-1 yaw=260.7
155 charge grab move=0.67,1 yaw=17.74
26 charge move=0,-0.68 yaw=96.41 pitch=-72.58
12 move=0,-0.68
50 charge move=0,-0.68
18 charge move=0,0.13 yaw=225 pitch=0
10 move=0,0.13
27 charge move=0,0.13
3 move=0,0.65 yaw=154.97 pitch=-77.85
5 charge grab plant move=0.38,1 yaw=170.47 pitch=0
3 move=0,1 yaw=215.12 pitch=-58.62
7 plant move=0,1 yaw=134.19 pitch=0
4 grab plant move=-1,1 yaw=45 pitch=24.4
2 charge grab move=-0.19,-0.39 yaw=270 pitch=0
3 move=-1,1 yaw=82.02
3 plant move=-0.48,1 yaw=257.33
2 charge grab move=-1,1 yaw=190.21 pitch=-60
9 charge plant move=0,-1 yaw=135 pitch=0
2 charge grab move=0,0.75 yaw=207.29
3 charge grab move=0,1 yaw=135
3 plant move=-0.79,0.71 yaw=246.47 pitch=-1.1
2 grab move=-0.44,-0.5 yaw=180 pitch=0
6 charge plant move=0,1 yaw=135 pitch=-25.53
3 charge move=0,1 yaw=15.72 pitch=0
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
7 charge grab plant move=0,1 yaw=259.39 pitch=0
2 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
8 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab plant move=0,1 yaw=301.04 pitch=6.96
4 grab move=-0.28,-0.5 yaw=0 pitch=86.86
2 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
3 grab move=0,1 yaw=156.09 pitch=76.22
5 charge grab move=-0.73,1 yaw=13.29 pitch=0
2 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.86,1 yaw=351.9 pitch=90
3 charge move=0.66,1 yaw=90.21 pitch=-70.94
2 charge move=-1,0.03 yaw=117.42 pitch=0
8 move=0,1 yaw=192.35 pitch=-73.75
12 charge plant move=0,1 yaw=298.47 pitch=0
1 move=1,0.36 yaw=145.68
1 move=0,-0.85 yaw=131.71 pitch=-8.96
14 charge move=0,1 yaw=200.14 pitch=70.72
12 move=0,1
68 charge move=0,1
10 move=0,1
50 charge move=0,1
64 move=-0.6,0.2 yaw=337.69 pitch=0
83 move=-0.88,-0.37 yaw=43.87
1 charge move=0.16,1 yaw=45
5 grab move=-0.92,1 yaw=110.68
5 move=0.64,1 yaw=90 pitch=61.28
4 charge grab plant move=0,1 yaw=156.92 pitch=0
5 charge grab move=0,0.21 yaw=306.55
2 charge grab plant move=-0.98,1 yaw=207.79
2 charge plant move=0,1 yaw=76.12
11 grab move=0,1 yaw=65.02
2 charge plant move=0,1 yaw=246.29 pitch=61.62
2 charge grab plant move=0,1 yaw=230.82 pitch=63.08
7 grab move=0,1 yaw=135.28 pitch=-54.65
3 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge plant move=0.15,-0.56 yaw=34.5
4 grab move=0,0.59 yaw=270
4 charge grab move=0,1 yaw=34.91
18 grab plant move=1,1 yaw=270 pitch=81.4
2 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0,0.46 yaw=339.38
2 plant move=-0.27,1 yaw=28.58
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
12 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
3 charge grab plant move=0,1 yaw=42.73
6 charge plant move=0,1 yaw=281.67 pitch=27.75
2 charge grab plant move=0,1 yaw=101.33 pitch=0
2 charge grab move=-1,1 yaw=347.24 pitch=71.99
9 charge move=0,1 yaw=0 pitch=0
1 grab plant move=0.36,1 yaw=159.23
2 grab move=0,1 yaw=307.41 pitch=-59.39
6 charge move=1,1 yaw=17.52 pitch=35.21
1 grab move=0,-0.22 yaw=225 pitch=-62.75
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
teleport 109,29,9 at 2400
2 move=0,0.63 yaw=150.32 pitch=0
5 grab move=0.58,-1 yaw=230.31
3 grab plant move=0,-0.15 yaw=126.04
5 plant move=-0.53,0.28 yaw=190.74 pitch=90
3 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
6 charge move=-0.95,1 yaw=6.69 pitch=-11.86
3 plant move=0.05,0.49 yaw=0 pitch=0
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
5 charge grab plant move=0,-1 yaw=62.62 pitch=0
5 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
10 move=-0.93,1 yaw=315 pitch=-71.84
4 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 charge plant move=0,1 yaw=131.86 pitch=0
3 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
5 grab plant move=-0.95,1 yaw=221.91 pitch=0
6 charge grab move=0.31,0.56 yaw=326.76
1 grab move=0,1 yaw=30.43 pitch=50.05
86 move=0.86,1 yaw=353.58 pitch=0
8 move=0,1 yaw=135 pitch=-90
11 charge move=0,1
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 charge move=0,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=336.1
1 charge move=0,1 yaw=334.03
1 charge move=0,1 yaw=331.96
1 charge move=0,1 yaw=329.89
1 charge move=0,1 yaw=327.82
1 charge move=0,1 yaw=325.75
1 charge move=0,1 yaw=323.68
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=319.54
1 charge move=0,1 yaw=317.47
1 charge move=0,1 yaw=315.4
1 charge move=0,1 yaw=313.33
1 charge move=0,1 yaw=311.26
1 charge move=0,1 yaw=309.19
1 charge move=0,1 yaw=90 pitch=-90
6 grab move=0,1 yaw=315 pitch=0
1 move=0,0.46 yaw=309.89
14 charge grab plant move=0,0.03 yaw=157.99 pitch=-57.15
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
7 grab plant move=-1,-0.31 yaw=315
3 grab move=0.16,1 yaw=149.75 pitch=4.79
3 grab move=-1,0.59 yaw=57.8 pitch=0
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
14 charge move=-1,1 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
4 plant move=0,1 yaw=47.42 pitch=-52.21
2 charge move=0.16,1 yaw=270 pitch=0
8 plant move=0,1 yaw=134.05
8 plant move=0,0.4 yaw=262.62
2 charge grab plant move=0,-0.14 yaw=270
2 grab plant move=1,1 yaw=307.38 pitch=46.77
3 plant move=0,1 yaw=270 pitch=58.09
1 grab move=0,1 yaw=244.43 pitch=0
8 charge move=0,0.94 yaw=315
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
10 move=0,1 yaw=225 pitch=64.7
1 charge move=0.23,1 yaw=180 pitch=0
5 plant move=-0.88,-0.72 yaw=231.08
5 charge plant move=1,1 yaw=315
1 charge move=-0.17,0.31
1 charge grab plant move=0.51,-0.22 yaw=294.1 pitch=-10.02
1 charge grab plant move=0,-0.94 yaw=90 pitch=-16.66
1 charge grab move=0.5,1 yaw=135 pitch=-79.58
1 grab move=0.3,0.49 yaw=246.72 pitch=-28.23
2 charge grab plant move=1,-0.61 yaw=27.41 pitch=0
2 grab plant move=0,1 yaw=93.17 pitch=-43.02
2 plant move=0,1 yaw=225 pitch=8.9
12 move=0,1 yaw=180 pitch=-72.33
6 grab move=0,-0.76 yaw=315 pitch=8.95
4 charge move=0,1 yaw=51.44 pitch=0
6 move=0,1 yaw=34.12
4 charge move=0,0.74 yaw=270.18
6 charge grab move=1,1 yaw=201.12
8 charge move=0,1 yaw=151.88 pitch=19.5
5 grab plant move=-1,1 yaw=311.82 pitch=-78.84
6 charge move=0,1 yaw=172.69 pitch=0
7 grab move=0,1 yaw=219.8
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
2 grab move=1,1 yaw=82.99 pitch=0
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
10 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
22 charge move=0,-0.18 yaw=196.89 pitch=0
9 move=0,-0.18
72 charge move=0,-0.18
234 plant move=0,1 yaw=135 pitch=33.17
160 charge plant move=-0.83,1 yaw=45 pitch=0
8 plant move=-0.83,1
1 charge move=1,-0.74 yaw=16.7
1 charge move=1,-0.74 yaw=10.87
1 charge move=1,-0.74 yaw=5.04
1 charge move=1,-0.74 yaw=359.21
1 charge move=1,-0.74 yaw=353.38
1 charge move=1,-0.74 yaw=347.55
1 charge move=1,-0.74 yaw=341.72
1 charge move=1,-0.74 yaw=335.89
1 charge move=1,-0.74 yaw=330.06
1 charge move=1,-0.74 yaw=324.23
1 charge move=1,-0.74 yaw=318.4
1 charge move=1,-0.74 yaw=312.57
1 charge move=1,-0.74 yaw=306.74
1 charge move=1,-0.74 yaw=300.91
1 charge move=1,-0.74 yaw=295.08
1 charge move=1,-0.74 yaw=289.25
1 charge move=1,-0.74 yaw=283.42
1 charge move=1,-0.74 yaw=277.59
1 charge move=1,-0.74 yaw=271.76
1 charge move=1,-0.74 yaw=265.93
1 charge move=1,-0.74 yaw=260.1
1 charge move=1,-0.74 yaw=254.27
1 charge move=1,-0.74 yaw=248.44
1 charge move=1,-0.74 yaw=242.61
1 charge move=1,-0.74 yaw=236.78
1 charge move=1,-0.74 yaw=230.95
1 charge move=1,-0.74 yaw=225.12
1 charge move=1,-0.74 yaw=219.29
1 charge move=1,-0.74 yaw=213.46
1 charge move=1,-0.74 yaw=207.63
1 charge move=1,-0.74 yaw=201.8
1 charge move=1,-0.74 yaw=195.97
1 charge move=1,-0.74 yaw=190.14
1 charge move=1,-0.74 yaw=184.31
1 charge move=1,-0.74 yaw=178.48
1 charge move=1,-0.74 yaw=172.65
1 charge move=1,-0.74 yaw=166.82
1 charge move=1,-0.74 yaw=160.99
1 charge move=1,-0.74 yaw=155.16
1 charge move=1,-0.74 yaw=149.33
1 charge move=1,-0.74 yaw=143.5
1 charge move=1,-0.74 yaw=137.67
1 charge move=1,-0.74 yaw=131.84
1 charge move=1,-0.74 yaw=126.01
1 charge move=1,-0.74 yaw=120.18
1 charge move=1,-0.74 yaw=114.35
1 charge move=1,-0.74 yaw=108.52
1 charge move=1,-0.74 yaw=102.69
1 charge move=1,-0.74 yaw=96.86
1 charge move=1,-0.74 yaw=91.03
1 charge move=1,-0.74 yaw=85.2
1 charge move=1,-0.74 yaw=79.37
1 charge move=1,-0.74 yaw=73.54
1 charge move=1,-0.74 yaw=67.71
1 charge move=1,-0.74 yaw=61.88
1 charge move=1,-0.74 yaw=56.05
1 charge move=1,-0.74 yaw=50.22
1 charge move=1,-0.74 yaw=44.39
1 charge move=1,-0.74 yaw=38.56
1 charge move=1,-0.74 yaw=32.73
1 charge move=1,-0.74 yaw=26.9
1 charge move=1,-0.74 yaw=21.07
1 charge move=1,-0.74 yaw=15.24
1 charge move=1,-0.74 yaw=9.41
1 charge move=1,-0.74 yaw=3.58
1 charge move=1,-0.74 yaw=357.75
1 charge move=1,-0.74 yaw=351.92
1 charge move=1,-0.74 yaw=346.09
1 charge move=1,-0.74 yaw=340.26
1 charge move=1,-0.74 yaw=334.43
1 charge move=1,-0.74 yaw=328.6
1 charge move=1,-0.74 yaw=322.77
1 charge move=1,-0.74 yaw=316.94
1 charge move=1,-0.74 yaw=311.11
1 charge move=1,-0.74 yaw=305.28
1 charge move=1,-0.74 yaw=299.45
1 charge move=1,-0.74 yaw=293.62
1 charge move=1,-0.74 yaw=287.79
1 charge move=1,-0.74 yaw=281.96
1 charge move=1,-0.74 yaw=276.13
1 charge move=1,-0.74 yaw=270.3
1 charge move=1,-0.74 yaw=264.47
1 charge move=1,-0.74 yaw=258.64
1 charge move=1,-0.74 yaw=252.81
1 charge move=1,-0.74 yaw=246.98
1 charge move=1,-0.74 yaw=241.15
1 charge move=1,-0.74 yaw=235.32
1 charge move=1,-0.74 yaw=229.49
1 charge move=1,-0.74 yaw=223.66
1 charge move=1,-0.74 yaw=217.83
1 charge move=1,-0.74 yaw=212
1 charge move=1,-0.74 yaw=206.17
1 charge move=1,-0.74 yaw=200.34
1 charge move=1,-0.74 yaw=194.51
1 charge move=1,-0.74 yaw=188.68
1 charge move=1,-0.74 yaw=182.85
1 charge move=1,-0.74 yaw=177.02
1 charge move=1,-0.74 yaw=171.19
1 charge move=1,-0.74 yaw=165.36
1 charge move=1,-0.74 yaw=159.53
1 charge move=1,-0.74 yaw=153.7
1 charge move=1,-0.74 yaw=147.87
1 charge move=1,-0.74 yaw=142.04
1 charge move=1,-0.74 yaw=136.21
1 charge move=1,-0.74 yaw=130.38
1 charge move=1,-0.74 yaw=124.55
1 charge move=1,-0.74 yaw=118.72
1 charge move=1,-0.74 yaw=112.89
1 charge move=1,-0.74 yaw=107.06
1 charge move=1,-0.74 yaw=101.23
1 charge move=1,-0.74 yaw=95.4
1 charge move=1,-0.74 yaw=89.57
1 charge move=1,-0.74 yaw=83.74
1 charge move=1,-0.74 yaw=77.91
88 grab move=0,1 yaw=320.12 pitch=90
239 move=0,1 yaw=208.33 pitch=78.33
47 charge move=0,0.12 yaw=159.22 pitch=-18.64
21 move=0,0.12
113 charge move=0,0.12
12 move=0,0.12
27 charge move=0,0.12
1 charge move=0,1 yaw=195.1 pitch=0
1 charge move=0,1 yaw=190.07
1 charge move=0,1 yaw=185.04
1 charge move=0,1 yaw=180.01
1 charge move=0,1 yaw=174.98
1 charge move=0,1 yaw=169.95
1 charge move=0,1 yaw=164.92
1 charge move=0,1 yaw=159.89
1 charge move=0,1 yaw=154.86
1 charge move=0,1 yaw=149.83
1 charge move=0,1 yaw=144.8
1 charge move=0,1 yaw=139.77
1 charge move=0,1 yaw=134.74
1 charge move=0,1 yaw=129.71
1 charge move=0,1 yaw=124.68
1 charge move=0,1 yaw=119.65
1 charge move=0,1 yaw=114.62
1 charge move=0,1 yaw=109.59
1 charge move=0,1 yaw=104.56
1 charge move=0,1 yaw=99.53
1 charge move=0,1 yaw=94.5
1 charge move=0,1 yaw=89.47
1 charge move=0,1 yaw=84.44
1 charge move=0,1 yaw=79.41
1 charge move=0,1 yaw=74.38
1 charge move=0,1 yaw=69.35
1 charge move=0,1 yaw=64.32
1 charge move=0,1 yaw=59.29
1 charge move=0,1 yaw=54.26
1 charge move=0,1 yaw=49.23
1 charge move=0,1 yaw=44.2
1 charge move=0,1 yaw=39.17
1 charge move=0,1 yaw=34.14
1 charge move=0,1 yaw=29.11
1 charge move=0,1 yaw=24.08
1 charge move=0,1 yaw=19.05
1 charge move=0,1 yaw=14.02
1 charge move=0,1 yaw=8.99
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=358.93
1 charge move=0,1 yaw=353.9
1 move=0,1 yaw=348.87
1 move=0,1 yaw=343.84
1 move=0,1 yaw=338.81
1 move=0,1 yaw=333.78
1 move=0,1 yaw=328.75
1 move=0,1 yaw=323.72
1 move=0,1 yaw=318.69
1 move=0,1 yaw=313.66
1 move=0,1 yaw=308.63
1 move=0,1 yaw=303.6
1 charge move=0,1 yaw=298.57
1 charge move=0,1 yaw=293.54
1 charge move=0,1 yaw=288.51
1 charge move=0,1 yaw=283.48
1 charge move=0,1 yaw=278.45
1 charge move=0,1 yaw=273.42
1 charge move=0,1 yaw=268.39
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=258.33
1 charge move=0,1 yaw=253.3
1 charge move=0,1 yaw=248.27
1 charge move=0,1 yaw=243.24
1 charge move=0,1 yaw=238.21
1 charge move=0,1 yaw=233.18
1 charge move=0,1 yaw=228.15
1 charge move=0,1 yaw=223.12
1 charge move=0,1 yaw=218.09
1 charge move=0,1 yaw=213.06
1 charge move=0,1 yaw=208.03
1 charge move=0,1 yaw=203
1 charge move=0,1 yaw=197.97
1 charge move=0,1 yaw=192.94
1 charge move=0,1 yaw=187.91
1 charge move=0,1 yaw=182.88
1 charge move=0,1 yaw=177.85
1 charge move=0,1 yaw=172.82
1 charge move=0,1 yaw=167.79
1 charge move=0,1 yaw=162.76
1 charge move=0,1 yaw=157.73
1 charge move=0,1 yaw=152.7
1 charge move=0,1 yaw=147.67
1 charge move=0,1 yaw=142.64
1 charge move=0,1 yaw=137.61
1 charge move=0,1 yaw=132.58
1 charge move=0,1 yaw=127.55
1 charge move=0,1 yaw=122.52
1 charge move=0,1 yaw=117.49
1 charge move=0,1 yaw=112.46
1 charge move=0,1 yaw=107.43
1 charge move=0,1 yaw=102.4
1 charge move=0,1 yaw=97.37
1 charge move=0,1 yaw=92.34
1 charge move=0,1 yaw=87.31
1 charge move=0,1 yaw=82.28
1 charge move=0,1 yaw=77.25
1 charge move=0,1 yaw=72.22
1 charge move=0,1 yaw=67.19
1 charge move=0,1 yaw=62.16
1 charge move=0,1 yaw=57.13
1 charge move=0,1 yaw=52.1
1 charge move=0,1 yaw=47.07
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=37.01
1 charge move=0,1 yaw=31.98
1 charge move=0,1 yaw=26.95
1 charge move=0,1 yaw=21.92
1 charge move=0,1 yaw=16.89
1 charge move=0,1 yaw=11.86
23 charge move=0,1 yaw=81.13 pitch=57.72
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 charge move=0,1 yaw=276.99
1 charge move=0,1 yaw=279.68
1 charge move=0,1 yaw=282.37
1 charge move=0,1 yaw=285.06
1 charge move=0,1 yaw=287.75
1 charge move=0,1 yaw=290.44
1 charge move=0,1 yaw=293.13
1 charge move=0,1 yaw=295.82
1 charge move=0,1 yaw=298.51
1 charge move=0,1 yaw=301.2
1 charge move=0,1 yaw=303.89
1 charge move=0,1 yaw=306.58
1 charge move=0,1 yaw=309.27
1 charge move=0,1 yaw=311.96
1 charge move=0,1 yaw=314.65
1 charge move=0,1 yaw=317.34
1 charge move=0,1 yaw=320.03
1 charge move=0,1 yaw=322.72
1 charge move=0,1 yaw=325.41
1 charge move=0,1 yaw=328.1
1 charge move=0,1 yaw=330.79
1 charge move=0,1 yaw=333.48
1 charge move=0,1 yaw=336.17
1 charge move=0,1 yaw=338.86
1 charge move=0,1 yaw=341.55
1 charge move=0,1 yaw=344.24
1 charge move=0,1 yaw=346.93
1 charge move=0,1 yaw=349.62
1 charge move=0,1 yaw=352.31
1 charge move=0,1 yaw=355
1 charge move=0,1 yaw=357.69
1 charge move=0,1 yaw=0.38
1 charge move=0,1 yaw=3.07
1 charge move=0,1 yaw=5.76
1 charge move=0,1 yaw=8.45
1 charge move=0,1 yaw=11.14
1 charge move=0,1 yaw=13.83
1 charge move=0,1 yaw=16.52
1 charge move=0,1 yaw=19.21
1 charge move=0,1 yaw=21.9
1 charge move=0,1 yaw=24.59
1 charge move=0,1 yaw=27.28
1 charge move=0,1 yaw=29.97
1 charge move=0,1 yaw=32.66
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=38.04
1 charge move=0,1 yaw=40.73
1 charge move=0,1 yaw=43.42
1 charge move=0,1 yaw=46.11
1 charge move=0,1 yaw=48.8
1 charge move=0,1 yaw=51.49
1 charge move=0,1 yaw=54.18
1 charge move=0,1 yaw=56.87
1 move=0,1 yaw=59.56
1 move=0,1 yaw=62.25
1 move=0,1 yaw=64.94
1 move=0,1 yaw=67.63
1 move=0,1 yaw=70.32
1 move=0,1 yaw=73.01
1 move=0,1 yaw=75.7
1 move=0,1 yaw=78.39
1 move=0,1 yaw=81.08
1 charge move=0,1 yaw=83.77
1 charge move=0,1 yaw=86.46
1 charge move=0,1 yaw=89.15
1 charge move=0,1 yaw=91.84
1 charge move=0,1 yaw=94.53
1 charge move=0,1 yaw=97.22
1 charge move=0,1 yaw=99.91
1 charge move=0,1 yaw=102.6
1 charge move=0,1 yaw=105.29
211 plant move=-0.41,-0.31 yaw=246.86 pitch=-90
1 move=0,1 yaw=109.31 pitch=0
1 move=0,1 yaw=104.63
1 move=0,1 yaw=99.95
1 move=0,1 yaw=95.27
1 move=0,1 yaw=90.59
1 move=0,1 yaw=85.91
1 move=0,1 yaw=81.23
1 move=0,1 yaw=76.55
1 move=0,1 yaw=71.87
1 move=0,1 yaw=67.19
1 move=0,1 yaw=62.51
1 move=0,1 yaw=57.83
1 move=0,1 yaw=53.15
1 move=0,1 yaw=48.47
1 move=0,1 yaw=43.79
1 move=0,1 yaw=39.11
1 move=0,1 yaw=34.43
1 move=0,1 yaw=29.75
1 move=0,1 yaw=25.07
1 move=0,1 yaw=20.39
1 move=0,1 yaw=15.71
1 move=0,1 yaw=11.03
1 move=0,1 yaw=6.35
1 move=0,1 yaw=1.67
1 move=0,1 yaw=356.99
1 move=0,1 yaw=352.31
1 move=0,1 yaw=347.63
1 move=0,1 yaw=342.95
1 move=0,1 yaw=338.27
1 move=0,1 yaw=333.59
1 move=0,1 yaw=328.91
1 move=0,1 yaw=324.23
1 move=0,1 yaw=319.55
1 move=0,1 yaw=314.87
1 move=0,1 yaw=310.19
1 move=0,1 yaw=305.51
1 move=0,1 yaw=300.83
1 move=0,1 yaw=296.15
1 move=0,1 yaw=291.47
1 move=0,1 yaw=286.79
1 move=0,1 yaw=282.11
1 move=0,1 yaw=277.43
1 move=0,1 yaw=272.75
1 move=0,1 yaw=268.07
1 move=0,1 yaw=263.39
1 move=0,1 yaw=258.71
1 move=0,1 yaw=254.03
1 move=0,1 yaw=249.35
1 move=0,1 yaw=244.67
1 move=0,1 yaw=239.99
1 move=0,1 yaw=235.31
1 move=0,1 yaw=230.63
1 move=0,1 yaw=225.95
1 move=0,1 yaw=221.27
1 move=0,1 yaw=216.59
1 move=0,1 yaw=211.91
1 move=0,1 yaw=207.23
1 move=0,1 yaw=202.55
1 move=0,1 yaw=197.87
1 move=0,1 yaw=193.19
1 move=0,1 yaw=188.51
1 move=0,1 yaw=183.83
1 move=0,1 yaw=179.15
1 move=0,1 yaw=174.47
1 move=0,1 yaw=169.79
1 move=0,1 yaw=165.11
1 move=0,1 yaw=160.43
1 move=0,1 yaw=155.75
1 move=0,1 yaw=151.07
1 move=0,1 yaw=146.39
1 move=0,1 yaw=141.71
1 move=0,1 yaw=137.03
1 move=0,1 yaw=132.35
teleport 102,21.5,9
1 move=0,1 yaw=127.67
1 move=0,1 yaw=122.99
1 move=0,1 yaw=118.31
1 move=0,1 yaw=113.63
1 move=0,1 yaw=108.95
1 move=0,1 yaw=104.27
1 move=0,1 yaw=99.59
1 move=0,1 yaw=94.91
1 move=0,1 yaw=90.23
1 move=0,1 yaw=85.55
1 move=0,1 yaw=80.87
1 move=0,1 yaw=76.19
1 move=0,1 yaw=71.51
1 move=0,1 yaw=66.83
1 move=0,1 yaw=62.15
1 move=0,1 yaw=57.47
1 move=0,1 yaw=52.79
1 move=0,1 yaw=48.11
1 move=0,1 yaw=43.43
1 move=0,1 yaw=38.75
1 move=0,1 yaw=34.07
1 move=0,1 yaw=29.39
1 move=0,1 yaw=24.71
1 move=0,1 yaw=20.03
1 move=0,1 yaw=15.35
1 move=0,1 yaw=10.67
1 move=0,1 yaw=5.99
1 move=0,1 yaw=1.31
1 move=0,1 yaw=356.63
1 move=0,1 yaw=351.95
1 move=0,1 yaw=347.27
1 move=0,1 yaw=342.59
1 move=0,1 yaw=337.91
1 move=0,1 yaw=333.23
1 move=0,1 yaw=328.55
1 move=0,1 yaw=323.87
1 move=0,1 yaw=319.19
1 move=0,1 yaw=314.51
1 move=0,1 yaw=309.83
1 move=0,1 yaw=305.15
1 move=0,1 yaw=300.47
1 move=0,1 yaw=295.79
1 move=0,1 yaw=291.11
1 move=0,1 yaw=286.43
1 move=0,1 yaw=281.75
1 move=0,1 yaw=277.07
1 move=0,1 yaw=272.39
1 move=0,1 yaw=267.71
1 move=0,1 yaw=263.03
1 move=0,1 yaw=258.35
1 move=0,1 yaw=253.67
1 move=0,1 yaw=248.99
1 move=0,1 yaw=244.31
1 move=0,1 yaw=239.63
1 move=0,1 yaw=234.95
1 move=0,1 yaw=230.27
1 move=0,1 yaw=225.59
1 move=0,1 yaw=220.91
1 move=0,1 yaw=216.23
1 move=0,1 yaw=211.55
1 move=0,1 yaw=206.87
1 move=0,1 yaw=202.19
1 move=0,1 yaw=197.51
1 move=0,1 yaw=192.83
1 move=0,1 yaw=188.15
1 move=0,1 yaw=183.47
1 move=0,1 yaw=178.79
1 move=0,1 yaw=174.11
1 move=0,1 yaw=169.43
1 move=0,1 yaw=164.75
1 move=0,1 yaw=160.07
1 move=0,1 yaw=155.39
1 move=0,1 yaw=150.71
1 move=0,1 yaw=146.03
1 move=0,1 yaw=141.35
1 move=0,1 yaw=136.67
1 move=0,1 yaw=131.99
1 move=0,1 yaw=127.31
1 move=0,1 yaw=122.63
1 move=0,1 yaw=117.95
1 move=0,1 yaw=113.27
1 move=0,1 yaw=108.59
1 move=0,1 yaw=103.91
1 move=0,1 yaw=99.23
1 move=0,1 yaw=94.55
1 move=0,1 yaw=89.87
1 move=0,1 yaw=85.19
1 move=0,1 yaw=80.51
1 move=0,1 yaw=75.83
1 move=0,1 yaw=71.15
1 move=0,1 yaw=66.47
1 move=0,1 yaw=61.79
1 move=0,1 yaw=57.11
1 move=0,1 yaw=52.43
1 move=0,1 yaw=47.75
1 move=0,1 yaw=43.07
1 move=0,1 yaw=38.39
1 move=0,1 yaw=33.71
1 move=0,1 yaw=29.03
1 move=0,1 yaw=24.35
1 move=0,1 yaw=19.67
1 move=0,1 yaw=14.99
1 move=0,1 yaw=10.31
1 move=0,1 yaw=5.63
1 move=0,1 yaw=0.95
1 move=0,1 yaw=356.27
1 move=0,1 yaw=351.59
1 move=0,1 yaw=346.91
1 move=0,1 yaw=342.23
1 move=0,1 yaw=337.55
1 move=0,1 yaw=332.87
1 move=0,1 yaw=328.19
1 move=0,1 yaw=323.51
1 move=0,1 yaw=318.83
1 move=0,1 yaw=314.15
1 move=0,1 yaw=309.47
1 move=0,1 yaw=304.79
1 move=0,1 yaw=300.11
1 move=0,1 yaw=295.43
1 move=0,1 yaw=290.75
1 move=0,1 yaw=286.07
1 move=0,1 yaw=281.39
1 move=0,1 yaw=276.71
1 move=0,1 yaw=272.03
1 move=0,1 yaw=267.35
1 move=0,1 yaw=262.67
1 move=0,1 yaw=257.99
1 move=0,1 yaw=253.31
1 move=0,1 yaw=248.63
1 move=0,1 yaw=243.95
1 move=0,1 yaw=239.27
1 move=0,1 yaw=234.59
1 move=0,1 yaw=229.91
1 move=0,1 yaw=225.23
1 move=0,1 yaw=220.55
1 move=0,1 yaw=215.87
1 move=0,1 yaw=211.19
1 move=0,1 yaw=206.51
1 move=0,1 yaw=201.83
1 move=0,1 yaw=197.15
1 move=0,1 yaw=192.47
1 move=0,1 yaw=187.79
1 move=0,1 yaw=183.11
1 move=0,1 yaw=178.43
1 move=0,1 yaw=173.75
1 move=0,1 yaw=169.07
1 move=0,1 yaw=164.39
1 move=0,1 yaw=159.71
1 move=0,1 yaw=155.03
1 move=0,1 yaw=150.35
1 move=0,1 yaw=145.67
1 move=0,1 yaw=140.99
1 move=0,1 yaw=136.31
1 move=0,1 yaw=131.63
1 move=0,1 yaw=126.95
1 move=0,1 yaw=122.27
1 move=0,1 yaw=117.59
5 charge move=-0.64,-1 yaw=317.46 pitch=23.34
10 move=-0.64,-1
28 charge move=-0.64,-1

entity mover:0 ferry
entity mover:1 slider1
entity mover:2 slider2
entity mover:3 hoist
entity mover:4 race1
entity mover:5 race2
entity mover:6 paddle1
entity mover:7 paddle2
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 180 mover_arrived mover:6
event 180 mover_arrived mover:7
event 240 mover_arrived mover:2
event 241 mover_started mover:6
event 241 mover_started mover:7
event 252 bounce default
event 300 mover_arrived mover:1
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:2
event 339 bounce penalty meter=1
event 361 mover_started mover:1
event 361 mover_started mover:4
event 361 mover_started mover:5
event 391 mover_started mover:3
event 398 bounce default
event 420 mover_arrived mover:0
event 420 mover_arrived mover:6
event 420 mover_arrived mover:7
event 481 mover_started mover:6
event 481 mover_started mover:7
event 512 killbox
event 512 respawn
event 513 bounce default
event 540 mover_arrived mover:2
event 541 mover_started mover:0
event 594 plant
event 601 mover_started mover:2
event 660 mover_arrived mover:1
event 660 mover_arrived mover:4
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 660 mover_arrived mover:7
event 690 mover_arrived mover:3
event 721 mover_started mover:1
event 721 mover_started mover:4
event 721 mover_started mover:5
event 721 mover_started mover:6
event 721 mover_started mover:7
event 739 bounce default
event 781 mover_started mover:3
event 811 bounce power meter=0.69 released=-1
event 840 mover_arrived mover:2
event 900 mover_arrived mover:6
event 900 mover_arrived mover:7
event 901 mover_started mover:2
event 960 mover_arrived mover:0
event 961 mover_started mover:6
event 961 mover_started mover:7
event 983 killbox
event 983 respawn
event 984 bounce default
event 985 post_coyote_bounce power meter=0.01 released=1
event 1020 mover_arrived mover:1
event 1020 mover_arrived mover:4
event 1020 mover_arrived mover:5
event 1066 miss meter=0.24 by=-35
event 1066 bounce penalty meter=0.24 released=-46
event 1080 mover_arrived mover:3
event 1081 mover_started mover:0
event 1081 mover_started mover:1
event 1081 mover_started mover:4
event 1081 mover_started mover:5
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:6
event 1140 mover_arrived mover:7
event 1142 bounce default
event 1171 mover_started mover:3
event 1201 mover_started mover:2
event 1201 mover_started mover:6
event 1201 mover_started mover:7
event 1224 bounce default
event 1306 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:4
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1380 mover_arrived mover:7
event 1389 bounce default
event 1440 mover_arrived mover:2
event 1441 mover_started mover:1
event 1441 mover_started mover:4
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1441 mover_started mover:7
event 1470 mover_arrived mover:3
event 1500 mover_arrived mover:0
event 1501 mover_started mover:2
event 1511 killbox
event 1511 respawn
event 1512 bounce default
event 1513 post_coyote_bounce power meter=0.01 released=1
event 1561 mover_started mover:3
event 1594 bounce power meter=0.71 released=-1 combo=1
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1621 mover_started mover:0
event 1681 mover_started mover:6
event 1681 mover_started mover:7
event 1740 mover_arrived mover:1
event 1740 mover_arrived mover:2
event 1740 mover_arrived mover:4
event 1740 mover_arrived mover:5
event 1767 killbox
event 1767 respawn
event 1768 bounce default
event 1769 post_coyote_bounce power meter=0.01 released=1
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1850 bounce power meter=0.71 released=-1 combo=1
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:6
event 1860 mover_arrived mover:7
event 1921 mover_started mover:6
event 1921 mover_started mover:7
event 1951 mover_started mover:3
event 2023 killbox
event 2023 respawn
event 2024 bounce default
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:2
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2100 mover_arrived mover:7
event 2101 mover_started mover:2
event 2105 plant
event 2106 bounce default
event 2114 post_coyote_bounce power meter=0.04 released=8
event 2161 mover_started mover:0
event 2161 mover_started mover:1
event 2161 mover_started mover:4
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2161 mover_started mover:7
event 2192 miss meter=0.01 by=-9
event 2192 bounce penalty meter=0.01 released=-20
event 2199 post_coyote_bounce power meter=0.26 released=7 combo=1
event 2250 mover_arrived mover:3
event 2328 killbox
event 2328 respawn
event 2329 bounce default
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:6
event 2340 mover_arrived mover:7
event 2341 mover_started mover:3
event 2401 mover_started mover:2
event 2401 mover_started mover:6
event 2401 mover_started mover:7
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.77 released=2
event 2460 mover_arrived mover:1
event 2460 mover_arrived mover:4
event 2460 mover_arrived mover:5
event 2521 mover_started mover:1
event 2521 mover_started mover:4
event 2521 mover_started mover:5
event 2558 miss meter=0.06 by=-75
event 2558 bounce penalty meter=0.06 released=-86
event 2580 mover_arrived mover:0
event 2580 mover_arrived mover:6
event 2580 mover_arrived mover:7
event 2640 mover_arrived mover:2
event 2640 mover_arrived mover:3
event 2641 mover_started mover:6
event 2641 mover_started mover:7
event 2646 miss meter=0.11 by=8
event 2646 bounce penalty meter=0.11 released=-68
event 2701 mover_started mover:0
event 2701 mover_started mover:2
event 2731 mover_started mover:3
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:4
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2820 mover_arrived mover:7
event 2826 killbox
event 2826 respawn
event 2827 bounce default
event 2881 mover_started mover:1
event 2881 mover_started mover:4
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2881 mover_started mover:7
event 2909 plant
event 2915 bounce power meter=0.05
event 2940 mover_arrived mover:2
event 2990 miss meter=0.28 by=-5
event 2990 bounce penalty meter=0.28 released=-16
event 2997 post_coyote_bounce power meter=0.02 released=7 combo=1
event 3001 mover_started mover:2
event 3030 mover_arrived mover:3
event 3060 mover_arrived mover:6
event 3060 mover_arrived mover:7
event 3075 miss meter=0.02 by=-6
event 3075 bounce penalty meter=0.02 released=-17
event 3084 post_coyote_bounce power meter=0.04 released=9 combo=2
event 3120 mover_arrived mover:0
event 3121 mover_started mover:3
event 3121 mover_started mover:6
event 3121 mover_started mover:7
event 3162 bounce power meter=0.34 combo=3
event 3180 mover_arrived mover:1
event 3180 mover_arrived mover:4
event 3180 mover_arrived mover:5
event 3240 mover_arrived mover:2
event 3241 mover_started mover:0
event 3241 mover_started mover:1
event 3241 mover_started mover:4
event 3241 mover_started mover:5
event 3300 mover_arrived mover:6
event 3300 mover_arrived mover:7
event 3301 mover_started mover:2
event 3305 killbox
event 3305 respawn
event 3306 plant
event 3361 mover_started mover:6
event 3361 mover_started mover:7
event 3420 mover_arrived mover:3
event 3511 mover_started mover:3
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:4
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3540 mover_arrived mover:7
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3637 bounce power meter=1
event 3660 mover_arrived mover:0
event 3780 mover_arrived mover:6
event 3780 mover_arrived mover:7
event 3781 mover_started mover:0
event 3810 mover_arrived mover:3
event 3812 miss meter=1 by=-42
event 3812 bounce penalty meter=1 released=-53
event 3840 mover_arrived mover:2
event 3841 mover_started mover:6
event 3841 mover_started mover:7
event 3889 bounce default
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3961 mover_started mover:1
event 3961 mover_started mover:4
event 3961 mover_started mover:5
event 3970 bounce default
event 4020 mover_arrived mover:6
event 4020 mover_arrived mover:7
event 4052 bounce default
event 4081 mover_started mover:6
event 4081 mover_started mover:7
event 4135 bounce power meter=0.49 released=-2
event 4140 mover_arrived mover:2
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:3
event 4201 mover_started mover:2
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:4
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4260 mover_arrived mover:7
event 4265 killbox
event 4265 respawn
event 4266 bounce default
event 4267 post_coyote_bounce power meter=0.01 released=1
event 4291 mover_started mover:3
event 4321 mover_started mover:0
event 4321 mover_started mover:1
event 4321 mover_started mover:4
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4321 mover_started mover:7
event 4348 bounce power meter=0.71 released=-1 combo=1
event 4440 mover_arrived mover:2
event 4499 bounce power meter=1 combo=2
event 4500 mover_arrived mover:6
event 4500 mover_arrived mover:7
event 4501 mover_started mover:2
event 4561 mover_started mover:6
event 4561 mover_started mover:7
event 4590 mover_arrived mover:3
event 4620 mover_arrived mover:1
event 4620 mover_arrived mover:4
event 4620 mover_arrived mover:5
event 4681 mover_started mover:1
event 4681 mover_started mover:3
event 4681 mover_started mover:4
event 4681 mover_started mover:5
event 4701 killbox
event 4701 respawn
event 4702 plant
event 4728 bounce default
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:6
event 4740 mover_arrived mover:7
event 4801 mover_started mover:2
event 4801 mover_started mover:6
event 4801 mover_started mover:7
event 4801 bounce default
event 4861 mover_started mover:0
event 4882 bounce default
event 4964 bounce power meter=0.05 released=-1
event 4965 checkpoint 2
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:4
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
event 4980 mover_arrived mover:7
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-3.04,0.58,0.8 142:-3.04,0.46,0.7 153:-3.09,0.48,0.44 163:-3.19,0.58,0.05 164:-3.2,0.6,0
pose rider position 184:-3.64,1.31,0 189:-3.75,1.49,0.25 200:-3.99,1.87,0.59 210:-4.21,2.23,0.76 219:-4.42,2.54,0.8 230:-4.67,2.92,0.69
pose rider position 241:-4.94,3.3,0.41 251:-5.18,3.63,0.01 272:-5.73,4.31,0 276:-5.84,4.44,0.23 287:-6.07,4.77,0.57 296:-6.16,4.97,0.74
pose rider position 306:-6.16,5.1,0.8 317:-6.08,5.14,0.7 327:-5.97,5.1,0.46 337:-5.99,5.12,0.09 339:-6.01,5.13,0 360:-6.39,5.33,0
pose rider position 367:-6.54,5.41,0.16 378:-6.82,5.51,0.25 388:-7.11,5.59,0.19 398:-7.45,5.65,0 410:-7.94,5.66,-0.01 413:-8.07,5.66,0.18
pose rider position 425:-8.57,5.65,0.57 436:-9.03,5.63,0.76 447:-9.48,5.6,0.78 457:-9.9,5.56,0.65 467:-10.31,5.51,0.39 478:-10.77,5.45,-0.06
pose rider position 489:-11.22,5.38,-0.68 499:-11.63,5.31,-1.39 509:-12.04,5.24,-2.24 511:-12.12,5.22,-2.42 512:-1,0,0 526:-1.18,-0.06,0
pose rider position 533:-1.3,-0.1,0.31 544:-1.51,-0.18,0.63 554:-1.75,-0.26,0.78 565:-2.04,-0.36,0.78 575:-2.35,-0.46,0.64
pose rider position 586:-2.72,-0.62,0.32 594:-2.98,-0.79,0 603:-3.01,-0.81,0 738:-3.01,-0.81,0 744:-2.85,-0.97,0 748:-2.74,-1.09,0.22
pose rider position 760:-2.49,-1.52,0.6 770:-2.38,-1.86,0.76 779:-2.35,-2.06,0.8 789:-2.35,-2.19,0.7 799:-2.4,-2.34,0.46
pose rider position 809:-2.5,-2.53,0.09 811:-2.52,-2.58,0 815:-2.55,-2.82,0 822:-2.6,-3.29,0 828:-2.65,-3.7,0.57 839:-2.78,-4.44,1.44
pose rider position 850:-2.94,-5.18,2.15 860:-3.11,-5.84,2.64 870:-3.31,-6.5,3 880:-3.52,-7.15,3.22 890:-3.75,-7.79,3.3
pose rider position 900:-3.99,-8.43,3.24 909:-4.21,-9.01,3.07 920:-4.46,-9.72,2.71 931:-4.63,-10.45,2.18 942:-4.81,-11.18,1.48
pose rider position 952:-5.04,-11.82,0.7 963:-5.39,-12.49,-0.32 973:-5.78,-13.01,-1.39 982:-6.13,-13.37,-2.48 983:-1,0,0
pose rider position 986:-0.97,0.05,0 997:-0.73,0.48,0 1004:-0.54,0.73,0.31 1014:-0.22,1.05,0.62 1025:0.17,1.3,0.8 1036:0.4,1.47,0.81
pose rider position 1046:0.5,1.65,0.67 1056:0.58,1.94,0.4 1066:0.71,2.3,0 1082:1.07,2.66,0 1087:1.18,2.75,0.23 1098:1.41,2.83,0.51
pose rider position 1108:1.5,2.83,0.63 1118:1.58,2.75,0.61 1128:1.73,2.59,0.45 1138:1.94,2.34,0.16 1142:2.03,2.21,0 1156:2.38,1.74,0
pose rider position 1162:2.53,1.54,0.28 1173:2.79,1.17,0.61 1184:3.06,0.79,0.78 1195:3.32,0.42,0.78 1205:3.56,0.08,0.63
pose rider position 1215:3.8,-0.26,0.35 1224:4.01,-0.57,0 1239:4.36,-1.09,0 1243:4.46,-1.23,0.22 1255:4.74,-1.64,0.6 1265:4.98,-1.98,0.76
pose rider position 1274:5.19,-2.29,0.8 1284:5.42,-2.64,0.7 1294:5.66,-2.98,0.47 1305:5.9,-3.34,0.05 1306:5.91,-3.36,0 1321:5.82,-3.28,0
pose rider position 1326:5.78,-3.22,0.25 1337:5.73,-3.02,0.59 1347:5.78,-2.88,0.76 1356:5.9,-2.78,0.8 1367:6.17,-2.69,0.69
pose rider position 1378:6.56,-2.64,0.41 1388:6.98,-2.62,0.01 1409:7.84,-2.73,0 1413:8.01,-2.76,0.23 1425:8.5,-2.85,0.6
pose rider position 1435:8.91,-2.93,0.76 1444:9.27,-3.01,0.8 1455:9.72,-3.12,0.68 1465:10.13,-3.22,0.43 1475:10.53,-3.32,0.04
pose rider position 1485:10.93,-3.43,-0.49 1495:11.33,-3.56,-1.15 1505:11.7,-3.75,-1.96 1510:11.87,-3.87,-2.41 1511:-1,0,0
pose rider position 1514:-0.99,-0.05,0 1525:-0.96,-0.38,0 1532:-0.93,-0.63,0.31 1542:-0.88,-1.03,0.62 1553:-0.83,-1.48,0.8
pose rider position 1564:-0.78,-1.94,0.81 1574:-0.74,-2.35,0.67 1584:-0.69,-2.77,0.4 1594:-0.66,-3.18,0 1605:-0.71,-3.72,0
pose rider position 1608:-0.73,-3.86,0.34 1620:-0.79,-4.45,1.34 1631:-0.86,-4.98,2.09 1642:-1,-5.46,2.67 1652:-1.18,-5.81,3.05
pose rider position 1662:-1.36,-6.1,3.29 1672:-1.51,-6.45,3.4 1682:-1.65,-6.82,3.36 1692:-1.8,-7.14,3.19 1702:-1.93,-7.5,2.88
pose rider position 1712:-2.08,-7.86,2.43 1723:-2.3,-8.24,1.77 1734:-2.48,-8.56,0.95 1744:-2.71,-8.86,0.05 1755:-2.92,-9.27,-1.09
pose rider position 1766:-3.15,-9.66,-2.41 1767:-1,0,0 1770:-1.05,-0.02,0 1781:-1.52,-0.19,0 1788:-1.81,-0.3,0.31 1798:-2.24,-0.45,0.62
pose rider position 1809:-2.7,-0.62,0.8 1820:-3.17,-0.79,0.81 1830:-3.59,-0.95,0.67 1840:-4.01,-1.11,0.4 1850:-4.44,-1.26,0
pose rider position 1861:-5.22,-1.55,0 1864:-5.43,-1.63,0.34 1876:-6.3,-1.94,1.34 1887:-7.09,-2.23,2.09 1898:-7.88,-2.52,2.67
pose rider position 1908:-8.6,-2.79,3.05 1918:-9.28,-3.02,3.29 1928:-9.88,-3.19,3.4 1938:-10.41,-3.3,3.36 1948:-10.87,-3.36,3.19
pose rider position 1958:-11.25,-3.36,2.88 1968:-11.57,-3.32,2.43 1979:-11.89,-3.22,1.77 1990:-12.31,-3.08,0.95 2000:-12.7,-2.93,0.05
pose rider position 2011:-13.13,-2.77,-1.09 2022:-13.55,-2.6,-2.41 2023:-1,0,0 2026:-1.05,0.02,0 2037:-1.45,0.2,0 2044:-1.72,0.31,0.31
pose rider position 2055:-2.14,0.49,0.63 2065:-2.51,0.67,0.78 2076:-2.9,0.91,0.78 2086:-3.23,1.13,0.64 2097:-3.56,1.44,0.32
pose rider position 2105:-3.82,1.66,0 2108:-3.86,1.64,0 2114:-3.88,1.49,0 2120:-4.08,1.29,0 2128:-4.36,1.01,0.37 2139:-4.71,0.64,0.71
pose rider position 2150:-5.01,0.28,0.88 2160:-5.32,0,0.89 2170:-5.66,-0.23,0.76 2180:-5.99,-0.41,0.5 2190:-6.28,-0.6,0.09
pose rider position 2192:-6.32,-0.63,0 2199:-6.23,-0.74,0 2202:-6.32,-0.72,0 2205:-6.5,-0.65,0 2209:-6.72,-0.57,0.29 2220:-7.26,-0.44,0.85
pose rider position 2230:-7.65,-0.42,1.22 2240:-7.98,-0.5,1.45 2249:-8.24,-0.65,1.54 2259:-8.47,-0.9,1.51 2269:-8.66,-1.24,1.34
pose rider position 2280:-8.8,-1.68,0.99 2290:-8.86,-2.09,0.52 2299:-8.87,-2.47,-0.01 2309:-8.84,-2.88,-0.74 2319:-8.78,-3.29,-1.6
pose rider position 2327:-8.71,-3.62,-2.4 2328:-1,0,0 2331:-0.96,-0.04,0 2343:-0.62,-0.4,0 2350:-0.42,-0.62,0.31 2361:-0.11,-0.95,0.63
pose rider position 2371:0.18,-1.25,0.78 2382:0.49,-1.59,0.78 2392:0.78,-1.89,0.64 2400:1.01,-2.13,0.42 2401:109,29,9 2404:109,28.99,9
pose rider position 2422:108.31,29.38,9 2427:108.13,29.51,9.49 2438:107.75,29.74,10.35 2447:107.44,29.87,10.94 2458:107.17,30.01,11.51
pose rider position 2469:106.92,30.11,11.9 2479:106.76,30.13,12.12 2489:106.71,30.07,12.19 2498:106.72,29.96,12.14 2508:106.81,29.76,11.96
pose rider position 2519:106.98,29.46,11.59 2530:107.23,29.08,11.06 2540:107.47,28.74,10.42 2549:107.7,28.44,9.74 2557:107.9,28.18,9.03
pose rider position 2559:107.95,28.12,9 2580:108.45,27.54,9 2584:108.55,27.44,9.22 2595:108.89,27.25,9.55 2605:109.26,27.17,9.72
pose rider position 2615:109.67,27.17,9.75 2625:110.08,27.25,9.64 2635:110.48,27.38,9.39 2645:110.85,27.57,9.01 2661:111.28,27.93,9
pose rider position 2665:111.39,28.04,9.21 2676:111.72,28.36,9.53 2686:112.01,28.66,9.69 2697:112.31,29,9.71 2708:112.58,29.37,9.55
pose rider position 2718:112.78,29.74,9.27 2728:112.95,30.12,8.84 2738:113.08,30.51,8.28 2749:113.2,30.96,7.5 2759:113.29,31.36,6.64
pose rider position 2769:113.36,31.77,5.65 2780:113.43,32.23,4.4 2790:113.48,32.64,3.11 2801:113.53,33.1,1.54 2811:113.57,33.51,-0.04
pose rider position 2821:113.6,33.93,-1.76 2825:113.61,34.09,-2.48 2826:-1,0,0 2828:-1,0.02,0 2841:-0.98,0.55,0 2848:-0.96,0.85,0.31
pose rider position 2859:-0.94,1.3,0.63 2869:-0.92,1.72,0.78 2880:-0.89,2.17,0.78 2890:-0.78,2.5,0.64 2901:-0.61,2.79,0.32
pose rider position 2909:-0.47,2.98,0 2915:-0.44,2.98,0 2917:-0.38,2.95,0 2923:-0.16,2.83,0.29 2933:0.2,2.66,0.64 2943:0.53,2.57,0.86
pose rider position 2954:0.86,2.55,0.93 2964:1.12,2.62,0.85 2974:1.44,2.72,0.63 2984:1.78,2.84,0.28 2990:1.99,2.96,0 2997:2.14,3.13,0
pose rider position 3005:2.14,3.53,0 3011:2.14,3.82,0.28 3021:2.13,4.22,0.61 3031:2.16,4.51,0.8 3042:2.14,4.69,0.85 3053:2.14,4.78,0.73
pose rider position 3064:2.13,4.8,0.44 3075:2,4.81,0 3084:1.73,4.99,0 3087:1.78,5.08,0 3090:1.88,5.19,0 3099:2.14,5.45,0.4
pose rider position 3109:2.33,5.77,0.7 3119:2.52,6.1,0.87 3129:2.62,6.37,0.9 3140:2.68,6.67,0.77 3151:2.72,6.98,0.47 3161:2.77,7.27,0.05
pose rider position 3162:2.77,7.3,0 3174:3.01,7.7,0 3184:3.22,8.04,0.65 3195:3.47,8.42,1.2 3206:3.74,8.79,1.58 3217:4.01,9.16,1.79
pose rider position 3227:4.27,9.48,1.84 3238:4.57,9.83,1.73 3249:4.85,10.19,1.45 3260:5.03,10.61,1.01 3270:5.1,11.02,0.46
pose rider position 3281:5.1,11.48,-0.31 3292:5.01,11.93,-1.24 3302:4.88,12.33,-2.24 3304:4.85,12.4,-2.45 3305:-1,0,0 3636:-1,0,0
pose rider position 3639:-0.99,0.1,0 3643:-0.96,0.4,0 3646:-0.94,0.62,0.45 3659:-0.94,1.46,1.78 3669:-1.04,2.08,2.65 3679:-1.14,2.7,3.39
pose rider position 3689:-1.17,3.33,3.99 3699:-1.11,3.92,4.45 3708:-1.03,4.33,4.75 3718:-1,4.66,4.94 3729:-1.08,5.01,5 3739:-1.19,5.41,4.9
pose rider position 3750:-1.24,5.86,4.64 3761:-1.17,6.28,4.2 3771:-1.03,6.56,3.66 3781:-0.81,6.78,2.98 3790:-0.55,6.91,2.25
pose rider position 3800:-0.18,6.99,1.31 3810:0.24,7.01,0.23 3812:0.32,7.01,0 3852:1.13,6.79,0 3858:1.2,6.75,0.15 3869:1.22,6.62,0.25
pose rider position 3879:1.15,6.45,0.19 3888:1,6.25,0.03 3891:0.91,6.18,0 3902:0.54,5.9,0 3907:0.37,5.78,0.25 3918:0,5.52,0.59
pose rider position 3928:-0.35,5.29,0.76 3937:-0.67,5.09,0.8 3948:-1.06,4.85,0.69 3959:-1.46,4.62,0.41 3969:-1.82,4.41,0.01
pose rider position 3985:-2.4,4.08,0 3989:-2.54,4,0.23 4001:-2.98,3.76,0.6 4011:-3.35,3.56,0.76 4020:-3.68,3.38,0.8 4031:-4.08,3.16,0.68
pose rider position 4041:-4.45,2.96,0.43 4052:-4.85,2.74,0 4067:-5.4,2.45,0 4071:-5.54,2.37,0.21 4082:-5.95,2.15,0.57 4092:-6.32,1.95,0.75
pose rider position 4102:-6.69,1.77,0.8 4113:-7.1,1.57,0.69 4124:-7.52,1.38,0.41 4134:-7.9,1.22,0.01 4140:-8.17,1.14,-0.04
pose rider position 4144:-8.31,1.09,-0.14 4153:-8.53,0.97,-0.39 4154:-8.57,0.96,-0.44 4155:-8.61,0.95,-0.54 4157:-8.71,0.92,-0.32
pose rider position 4160:-8.84,0.88,-0.13 4173:-9.44,0.73,0.37 4183:-9.91,0.62,0.62 4193:-10.37,0.51,0.73 4202:-10.79,0.43,0.71
pose rider position 4212:-11.26,0.33,0.56 4222:-11.73,0.25,0.27 4233:-12.25,0.16,-0.21 4244:-12.77,0.08,-0.86 4255:-13.28,0.01,-1.68
pose rider position 4264:-13.71,-0.04,-2.47 4265:-1,0,0 4279:-1.07,0.02,0 4286:-1.11,0.04,0.31 4296:-1.17,0.07,0.62 4307:-1.26,0.1,0.8
pose rider position 4318:-1.44,0.14,0.81 4328:-1.67,0.26,0.67 4338:-1.89,0.47,0.4 4348:-2.01,0.72,0 4351:-1.92,0.76,0 4359:-1.39,0.78,0
pose rider position 4362:-1.19,0.78,0.34 4374:-0.43,0.68,1.34 4384:0.06,0.56,2.03 4395:0.44,0.49,2.62 4405:0.74,0.52,3.02
pose rider position 4415:1.09,0.64,3.28 4426:1.5,0.84,3.4 4436:1.83,1.1,3.36 4446:2.11,1.32,3.19 4456:2.4,1.43,2.88 4466:2.74,1.46,2.43
pose rider position 4477:3.19,1.44,1.77 4488:3.65,1.43,0.95 4498:4.06,1.48,0.05 4499:4.1,1.49,0 4502:4.27,1.61,0 4512:4.91,2.24,0
pose rider position 4515:5.09,2.44,0.42 4526:5.78,3.15,1.57 4537:6.49,3.85,2.56 4548:7.22,4.51,3.38 4558:7.9,5.1,3.98 4568:8.59,5.67,4.44
pose rider position 4578:9.3,6.23,4.77 4588:10.02,6.77,4.95 4598:10.76,7.29,5 4609:11.58,7.84,4.89 4620:12.41,8.38,4.61
pose rider position 4630:13.18,8.85,4.21 4640:13.95,9.31,3.67 4650:14.73,9.76,3 4660:15.52,10.19,2.18 4670:16.31,10.61,1.23
pose rider position 4681:17.19,11.06,0.02 4692:18.08,11.5,-1.36 4700:18.73,11.82,-2.47 4701:-1,0,0 4727:-1,0,0 4732:-1.06,0.17,0
pose rider position 4734:-1.09,0.25,0 4738:-1.13,0.41,0.22 4750:-1.19,0.9,0.6 4760:-1.13,1.3,0.76 4769:-1.02,1.58,0.8 4779:-0.92,1.75,0.7
pose rider position 4789:-0.92,1.8,0.47 4800:-1.03,1.85,0.05 4801:102,21.5,9 4814:101.69,21.91,9 4821:101.54,22.16,9.31
pose rider position 4832:101.41,22.58,9.63 4842:101.39,22.9,9.78 4852:101.41,23.07,9.79 4863:101.37,23.1,9.64 4874:101.22,23.1,9.32
pose rider position 4882:101.05,23.15,9 4897:100.67,23.64,9 4901:100.58,23.78,9.22 4912:100.44,24.16,9.57 4921:100.41,24.38,9.74
pose rider position 4930:100.4,24.48,9.8 4941:100.33,24.47,9.72 4952:100.15,24.45,9.47 4963:99.88,24.52,9.05 4964:99.85,24.53,9
pose rider position 4978:99.47,25.1,9 4986:99.27,25.43,9.37 4996:99.03,25.87,9.7 5000:98.95,26.04,9.79
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 982:0.74 983:0 996:0 1019:0.24 1020:0
pose rider meter 1331:0 1428:1 1510:1 1511:0 1524:0 1592:0.71 1593:0 1604:0.02 1629:0.28 1630:0 1637:0.05 1638:0 1651:0
pose rider meter 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0
pose rider meter 1732:0.14 1733:0 1742:0.02 1752:0.13 1753:0 1766:0.13 1767:0 1780:0 1848:0.71 1849:0 1860:0.02 1908:0.52
pose rider meter 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2107:0 2113:0.04 2115:0
pose rider meter 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2328:0 2402:0.77 2403:0
pose rider meter 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2566:0 2577:0.11
pose rider meter 2578:0 2697:0 2794:1 2825:1 2826:0 2891:0.68 2892:0 2901:0.03 2908:0.1 2909:0 2914:0.05 2915:0 2926:0.09
pose rider meter 2927:0 2946:0 2973:0.28 2974:0 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09
pose rider meter 3055:0 3057:0.02 3081:0.02 3083:0.04 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02
pose rider meter 3161:0.34 3162:0 3172:0.02 3242:0.75 3243:0 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0
pose rider meter 4085:0 4132:0.49 4133:0 4153:0 4250:1 4264:1 4265:0 4278:0 4346:0.71 4347:0 4358:0.02 4453:1 4498:1
pose rider meter 4499:0 4509:0.02 4516:0.09 4517:0 4957:0 4962:0.05 4963:0 4974:0.02 5000:0.29
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.05 415:0.01 516:0.01 525:0.04 527:-0.01 594:0.02 600:0.09 648:0.03 740:0.03 743:0.01
pose rider spring 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09 822:-0.02 989:0.03 996:0.04 998:-0.01 1066:0.02
pose rider spring 1072:0.2 1078:0.13 1082:-0.03 1094:0 1142:0 1148:0.18 1153:0.12 1156:-0.02 1224:0.02 1230:0.2 1235:0.14
pose rider spring 1239:-0.04 1245:0.01 1306:0 1312:0.2 1317:0.14 1321:-0.03 1333:0 1388:0 1394:0.19 1403:0.18 1408:0 1409:-0.05
pose rider spring 1414:0.01 1515:0.01 1524:0.04 1526:-0.01 1594:0.02 1600:0.22 1603:0.14 1605:-0.05 1610:0.01 1771:0.01
pose rider spring 1780:0.04 1782:-0.01 1850:0.02 1856:0.22 1859:0.14 1861:-0.05 1866:0.01 2027:0.01 2036:0.04 2038:-0.01
pose rider spring 2105:0.02 2111:0.2 2116:0.16 2120:-0.01 2192:0.01 2198:0.21 2202:0.15 2205:-0.04 2211:0.01 2332:0.01
pose rider spring 2342:0.04 2344:-0.01 2406:0.03 2419:0.18 2421:0.07 2422:-0.03 2434:0 2557:0 2562:0.33 2566:0.38 2574:0.22
pose rider spring 2580:-0.04 2586:0.01 2645:0 2652:0.2 2658:0.1 2661:-0.04 2667:0.01 2830:0.01 2840:0.04 2842:-0.01 2909:0.02
pose rider spring 2914:0.09 2917:-0.02 2990:0.01 2996:0.22 3001:0.16 3005:-0.02 3075:0.02 3081:0.21 3086:0.17 3090:0 3162:0
pose rider spring 3168:0.21 3171:0.18 3174:0 3308:0 3492:0.06 3589:0.45 3636:0.45 3639:0.33 3642:0.03 3643:-0.09 3647:0.03
pose rider spring 3812:0 3816:0.39 3819:0.49 3835:0.37 3852:-0.02 3890:0.02 3897:0.13 3901:0.02 3902:-0.03 3915:0 3969:0
pose rider spring 3975:0.19 3980:0.16 3985:-0.05 3990:0.01 4052:0 4058:0.2 4063:0.14 4067:-0.03 4079:0 4134:0 4139:0.15
pose rider spring 4152:0.18 4153:0.15 4154:0.05 4155:-0.13 4158:0.03 4267:0 4278:0.04 4280:-0.01 4348:0.02 4354:0.22 4357:0.14
pose rider spring 4359:-0.05 4364:0.01 4498:0 4503:0.33 4506:0.4 4509:0.26 4512:-0.07 4516:0.02 4716:0.02 4733:0.01 4734:-0.04
pose rider spring 4740:0.01 4804:0.01 4813:0.04 4815:-0.01 4882:0.02 4888:0.2 4893:0.14 4897:-0.04 4903:0.01 4964:0 4970:0.2
pose rider spring 4974:0.16 4978:-0.01 5000:0
pose rider standing 0:0 593:0 594:1 738:1 739:0 2104:0 2105:1 2106:0 2908:0 2909:1 2914:1 2915:0 3305:0 3306:1 3636:1 3637:0
pose rider standing 4701:0 4702:1 4727:1 4728:0
pose mover:0 offset 0:0,0,0 420:17,0,0 540:17,0,0 960:0,0,0 1080:0,0,0 1500:17,0,0 1620:17,0,0 2040:0,0,0 2160:0,0,0 2580:17,0,0
pose mover:0 offset 2700:17,0,0 3120:0,0,0 3240:0,0,0 3660:17,0,0 3780:17,0,0 4200:0,0,0 4320:0,0,0 4740:17,0,0 4860:17,0,0
pose mover:0 offset 5000:11.33,0,0
pose mover:1 offset 0:0,0,0 300:0,8,0 360:0,8,0 660:0,0,0 720:0,0,0 1020:0,8,0 1080:0,8,0 1380:0,0,0 1440:0,0,0 1740:0,8,0
pose mover:1 offset 1800:0,8,0 2100:0,0,0 2160:0,0,0 2460:0,8,0 2520:0,8,0 2820:0,0,0 2880:0,0,0 3180:0,8,0 3240:0,8,0 3540:0,0,0
pose mover:1 offset 3600:0,0,0 3900:0,8,0 3960:0,8,0 4260:0,0,0 4320:0,0,0 4620:0,8,0 4680:0,8,0 4980:0,0,0
pose mover:2 offset 0:0,0,0 240:0,-8,0 300:0,-8,0 540:0,0,0 600:0,0,0 840:0,-8,0 900:0,-8,0 1140:0,0,0 1200:0,0,0 1440:0,-8,0
pose mover:2 offset 1500:0,-8,0 1740:0,0,0 1800:0,0,0 2040:0,-8,0 2100:0,-8,0 2340:0,0,0 2400:0,0,0 2640:0,-8,0 2700:0,-8,0
pose mover:2 offset 2940:0,0,0 3000:0,0,0 3240:0,-8,0 3300:0,-8,0 3540:0,0,0 3600:0,0,0 3840:0,-8,0 3900:0,-8,0 4140:0,0,0
pose mover:2 offset 4200:0,0,0 4440:0,-8,0 4500:0,-8,0 4740:0,0,0 4800:0,0,0 5000:0,-6.67,0
pose mover:3 offset 0:0,0,0 300:0,0,7 390:0,0,7 690:0,0,0 780:0,0,0 1080:0,0,7 1170:0,0,7 1470:0,0,0 1560:0,0,0 1860:0,0,7
pose mover:3 offset 1950:0,0,7 2250:0,0,0 2340:0,0,0 2640:0,0,7 2730:0,0,7 3030:0,0,0 3120:0,0,0 3420:0,0,7 3510:0,0,7 3810:0,0,0
pose mover:3 offset 3900:0,0,0 4200:0,0,7 4290:0,0,7 4590:0,0,0 4680:0,0,0 4980:0,0,7
pose mover:4 offset 0:0,0,0 300:-10,0,0 360:-10,0,0 660:0,0,0 720:0,0,0 1020:-10,0,0 1080:-10,0,0 1380:0,0,0 1440:0,0,0
pose mover:4 offset 1740:-10,0,0 1800:-10,0,0 2100:0,0,0 2160:0,0,0 2460:-10,0,0 2520:-10,0,0 2820:0,0,0 2880:0,0,0 3180:-10,0,0
pose mover:4 offset 3240:-10,0,0 3540:0,0,0 3600:0,0,0 3900:-10,0,0 3960:-10,0,0 4260:0,0,0 4320:0,0,0 4620:-10,0,0 4680:-10,0,0
pose mover:4 offset 4980:0,0,0
pose mover:5 offset 0:0,0,0 300:10,0,0 360:10,0,0 660:0,0,0 720:0,0,0 1020:10,0,0 1080:10,0,0 1380:0,0,0 1440:0,0,0 1740:10,0,0
pose mover:5 offset 1800:10,0,0 2100:0,0,0 2160:0,0,0 2460:10,0,0 2520:10,0,0 2820:0,0,0 2880:0,0,0 3180:10,0,0 3240:10,0,0
pose mover:5 offset 3540:0,0,0 3600:0,0,0 3900:10,0,0 3960:10,0,0 4260:0,0,0 4320:0,0,0 4620:10,0,0 4680:10,0,0 4980:0,0,0
pose mover:6 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:6 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:6 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:6 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:6 offset 4981:0,0,3
pose mover:7 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:7 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:7 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:7 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:7 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3
check all 0 JEyHx/PBvTYWsFt.&;mg%+I;KUyhN/xZf%/xqV&gTaU$ZxTkATPsIBxwla$JDb!zW*oDtxk$RV$nGcSWn&l@NcwyExfFiU;OhqUOstDkWE.IdzPNxSytqpUD
check all 40 bDMtYI*&UUV@Zyamycvynpr+LXGbb+mOIBltaqIuxIxVlH/S!.HqJPBhR.!/pZtsMW&sa&eqkKL!/Y!;QQbvXKZ/Uqkzs@pvbrojBrqZg@gN-@v+mO-wkqWf
check all 80 cnGVt!cPWyS*UZNJGfghHzRXh;ZE*jF?igBwuJwkcLweNNSI;Dkmth&+LVa+aOe@RDKloqCeS-PEWQ@sjcKoZiRaP-yThUCFYf!vbTZhD$SX&DXl?&uUwya*
check all 120 OB?ret+qim%/oflzgfQecRw.NDfGXfPOx$TakKgSZyuR-W%&BGNLQzrdVpmaDRh.bSYjf$$;Fnq%-UbMoyeL.IlT!w@xctOH?kSp%GF!/hbeTYNN$TcBjtPZ
check all 160 thiDZAYX&qntqaAD?n!&I$jmv-wBxThDsSFWjhyCegCz;;NVqfMPy-qM%uw&SeZBvhWQ;;qhIeBaXDTBwulg*npk/RFBR@zx-DcDRb.oD;riKGs&SG@Eajcw
check all 200 YHJgbv*eW;UuxMIXeAzZNKr@kmEJAVMzM+fh+Qc*hBrmv@fz%jotTFPoj?IDHXOVB?$GTofBsQTJHfzAkoX@NYPQfMfWk$VwTPJLz.kIP.FPnAEYqaZ-XOoI
check all 240 fTgZ$TFQ;hQXK;GicRxvcYmdx!+K.PAC&Jw!jxVY-+hYbbkllgD%/YPZkrXCr;pN%RJNR.zPVayb!M%-stSgiH%@V$rshNQGMxhO@biczjX&Xx$wluiaSh!I
check all 280 oyCD$Xnkco!$ZnVZYMeJZAhUyQqHUGvfTTnNncRqJeWHqa-lH*.YeEO*TGypLhTC!csdjwCELZwrJpErOqHGnNLocWTzuvZ!TPIM$$yhYNCfyDzRvV%Xmdpg
check all 320 aqP.tPxVozbCqUC/bskue!jlT/yOLL-xijvoEPtYjhKM+Evtc%SPnzVmOmZdJ+SeMjc;mhuOuT$+u?XAHUTWGftXXtDjP$R!PKMNioU%oMzpdgK%fcp?wLoq
check all 360 MFtW+XRRdjhjQU@SX&rKuoMpdDRdEdqv.WXxra@YrY*PD/Ud%lT@&Tp-rR&QEqDTDaV/Bry-$GV/xPBLGLQB&JeSMi-Fr/Gh?yBQ$YMAn!yO?TJdb$CFVuIg
check all 400 k?RC-Xvh%yKgT&RhZlPT?;AyY*RixjcMeAh;@s+EdBQKdUrSqB$DqxkogmghBwOe?D/F%lZSJUQQkZEDuItxYxW.%HHu*.WtviiaYGAiZ;NrVqItAIHuo%e.
check all 440 xNtB.TkbEWU;qKM$/R;eCi-tclYTFLYcals%Vz-nTnYgOlJn&O-yT%@lpohY@fcaI.my%g$$?TCkFB-ba@taKI&Y-*uaOKEUfP;vB*iusjhjWwtBONMV;HCo
check all 480 FHmKsAqzsle%z/QDiwdChVE!n@qHBHI*T*kdq-bGNtZk%hoK/vVcu@MEZqOPsBrZtwxZbcfrJiWNcLYWQnKl+ekY+EjxNYgjT?*ovHAB@OgvPrWQMSS-QIR*
check all 520 bFKPrOoYZ-bJ&mVKuolvfKVfHzgInucjWmP@d-*bLgqRH&fveq?mLhndAV%dyr/-cco;RHkGaJn/.PtlVsG+wPRwSY!DbwYgfUOdpKs%Zq+..jKSvDh+b%Zl
check all 560 c@Ze!WmTlSS?+fbIP!VWaFyCtxAUZPzc.jGmkYbr@BvE@kBk-RvoxtUgmmLSH;L@w%HVWZVjygkYNQmEKh!LEIg@.CN-rvnDHHGryexhxf*Iir?rMNJANbiW
check all 600 vnJXuFJUUPy@DFC$soBvqVD;NzuVXTA$?Gw+DEdwI;ALHVfmugCArWvQ%Vf&cogyvhPUw!@/U;*$X+$BiU@fGsNFPqPuVzDbvj%qO$pS%B&Wgrero-w.eszk
check all 640 aDirgnX%kJc*esFxJ%GUBxiy$ryTS*Iot!brv&T&YH!;@Ef%b;gVEj&VEt!&iBVZwEg;zqunJsibWdWNYnpKasFGKaNTebPWwEst?-?tjyK;RQGghW%BAJQX
check all 680 yKjtKCH%nVyt%$tZjzwwVLxed!v;ASkCYLdz*h%zkHmyB!gtF/ZJjNYXNoUu+AvljbplM@sbgAakgGe$uTKWlA*%pQu+o@qzwA%bKCakF&GSunQeuvgpMjil
check all 720 cOPDB/eX%yP*EfncWlituhH!ewDGAK@Nb+YKGbkldEKW-C$Cd*!rJzLiStBXp*PII.mPPD&M$THVz?vJa?iNauut*Z?V/SbV//;MKXvP%CzeexBNejNFKEiq
check all 760 e/Pp@kpBLSzdNIkCm+BBtW/EjS;rCAgaNSchr+w$a%JkJmgQe.ZAOtXaf+gdN?CnFHw+p+*o;AeFOmBUbpWkn+GAChb.Okt!X%YKtYwYyUxKqM!yN*mD/-q+
check all 800 DOlseJxrIR?T@@bdGH%yNOYZVxpa$kebgn!!nkstVnASBL*f+mTzJCkVas+oZBXnsapotG?VDwSiK/rsz%+$Wjn!Vu+BG!aHKUKi;Z?$qnGL&*THeS-Rxyrh
check all 840 M-Krsjt?mMB@GF%XgIKcY*;Qv;?&jWBUaUMVLTAMeX!mcte$p/?ORJLQgjgnkgBcnDCXIOi$iFaLaPyDyXwvkzU&Kp/e&SB.SrhfnBl.EKsvLWilk/qrQuoa
check all 880 jUouyMtEOpN@pbal!.;*Y;ce-?bd&ZPCN?DGfRKnrHL-vfNKaNtcAZBK/ZzWcyZLh$wa.VLxBYsxQKbUaAzP?MYJNO!L%utfWB&cW;$zCP%szDbx;.qxazBr
check all 920 kGPzqccgG/DYWtEDTr?pKxvuXU/ZeCDzBjAKqhymQkna@c@iptzDs@AKfNqSpiWwFh;DBFPhSornWhYreHDgB&;PNnEFP%OY$?.l;aOvRq%wVcZ@BI$f%zz+
check all 960 VosSVhMQeLaINMNCRypDtKWPai@?DZ/&o?cKuuor!*hzMVs+e&-RPx&YicMCiVVtv-WBgjGd&iA.nGXyyphfQhgF?nZiA?pBxuKNTlyWI/NYUo+DLXbm/;z%
check all 1000 J+mV!X!jkPLSViSK+xiK$iLVa$B%JXPhiL@FFaMiFYPMzXfbx*OBy;h$/&SV.cP@.N$jaZNg?f+.wMXo!OWou/WZZqcqoTb&CKvpEhJP+-A/!OhqcY+guZXC
check all 1040 uK%dAS@agxnTOGqSdM+hmX&oBwko%vjE&r%dQZD.&;?MQEVW?ijavnYjwj.hzIG*yBMEU/CMSf./$ix.&vcSVj%KUHkzyvXYnKXrxO&gy-wEnIhH;PkjSUGi
check all 1080 .x+D-vG?wsmaTE.!PqUpnRHgPeCUVHlpeW$Rbv&OQUOlgbCVCvkf-/Mk?m*&mzXeSLz/jkK;cCSToS-IhKWsDC+diEunM!%PlqV%PAs$wwI;OxYVj!H;/wvI
check all 1120 n?bU!evg;gvo$dJT%@auc!p@I!vi-%wHxVwUI-Qs?Q@zdRhu&Hox$bxIJUo@ACsJ/ml/*cWpcFbBmhmXBXnbopnRjKemEoShYMMVuzeuUAEh/AopMUUQbCZh
check all 1160 kjkxSzuI+fQkq.EStddshVdhKlO&-uyLyAetSo-GJjwIpFb;*Wmh+Lx;VDfRFaXgCfO@*gT%mX;SQ+oiPP?Mg.Usr&hbolyh/JLfFvHtDPBBlGRfvBl@PNHk
check all 1200 .F.loRppu.jpEjXjebWg!JU!lN*SIAZv.qpr?zhUBzUtLXZrY.he*-N;SM$Zg/VfcX+qTk+k./GSuGhsw/fzeU%y?Rg.ClbSw*gBtZ/JIkWi-+yHyKU/aHwk
check all 1240 GAEZ?RG$Oz$PjLWRDsXwshYautx%/YAQ%$?NYjxJcv-IU/szGfhvu/v&.NEHiI;q@aLef+q!UuN-;LvuXBMknVbX$S$GSEaJcio;gdSXXdchfJ!J&WYlkYMs
check all 1280 gxfyfRGoLPViPaA.laGoLUbUHu.lMGWupepCtgJ++bjJu;G/gGzcApHo/No+UvAUWyoTowrH;XPa!mpScE?-Y%q%yg$x/fb$@WG&uPWMXfv+;;Ij&euiisQu
check all 1320 Hs?ElkcydLsvmmK!;oDyX.c@EBKaABI+GWIDF$$EZyW!*iTEyQbZCENOA?VJA@JGK!lR/VHy.lHAtn.-s/zD*!bQH..dRT.vmYE-Q+LVdSs;%+qcJ.$zKkB$
check all 1360 ;tvbZjJMmkikoPQs?%PXvHYA!Fsw$*hLfMxG-rNCzcRafLxydxZ.Datk*SeNrQtdlVEDLfrOACemslgI@RdBS$tf!FCa%MQMDOpaGEnrI+R?UdkeyQntpYkv
check all 1400 SlFW;.TqgUtfitOjSMey+Jw/z?DHyF;ZDwm*ainvUqVYKwaf@*Tzvfhc!.hbpn%Uto/aeFNrqkLgL-yNXF%hzB?bhSvkHeqIItgOaWjOgtajNr.s%jtAErcw
check all 1440 MjZQXSObgv$yf?vqRwq-TyfJ;ZxXvcLReV;IeHdIKMJyU/Opn$o%zcP@!FH&D;Yl!&.@cA@SKa&jFcESHgR%g/oVYMo%TnvKYlKvMRxKPW?NXZGzP/%uaHhf
check all 1480 jkNWCLPvl.TqSTIx$cHMOjJjGlQbplIfd.qgYbJMMwzXsOlHveX.Vf&krTus?XdsnGYU/GTZIdtcuGrFjCNPEz!FcK.NypbuA.lORv%yMLbMsJqFgHyoHDOW
check all 1520 mrVPEzR;PD+jhWMd?/z@DKfqMCPAkNyQ+rsUcoSAcqIbzn-;UhIvrfu-RgVaqVQbsy+t@Isu?ohWaMSroMaiyXXJfaEEC;sRhyduxwbrOs%$!ZcMDE%iyIlr
check all 1560 DtTeuyEl.Bii+-hGhXsxWVAbuyXQAUaMvIeGS?BycsdSePjG*D*RbC**hSDtBEyFNTjPqaphNxaO!FSaahD&?EmgypZUz+WQS-?Zkbc*waSUbAlezS!!Fc!J
check all 1600 Ot?Yh!FLbvv.lg?LV&XIleD+dahajWEKDEpQRvH%BgXM@w?q!eQ/Rxt&*sKmNhAfDe?Y!;HBvidsTsXJ++SbWrIa.hLngJXvpN/W@FxRk!H.Nrh@.Ap+xX@a
check all 1640 *Oa$GnX%-nYOG+taKwObB.?kso+cBzZVcQwBz*!s?yByD+Oeo*nk?*KuQ$R?njAO?mmvAHCEHd$HqKtPIMb%l@a$%Dq.TB%eSBHiKUSZv.-FxiqKTRrvU-OY
check all 1680 DR%xz&Ni@NWw/;sh.SDikXRDkCSS!g&em%$%-ydJA$pzkbk-S*Rik%*EXAfLbgj%LG/KKJ.yUw*E;QYCT;tPBcZ;+A@?ispUnpE/DNC@-saUmq//MeOykAUu
check all 1720 %PgIQx.j%cL.A*l*;D!AP.wUCqqn&Qlr%gEloED&eMEqQlFyB+Em++!F@CByoTwblELzt+SE%j;tzCF%Dyi;Jf.HqMztGm;Vw%gjdbc&SZrW@Vz*wdY!xCmt
check all 1760 WbwCxdPjWc/ehMTMFHzwyHX.*tyQ!EZR%is;A-eCICz;Hxx$$FFOAsodIyPYKQTVwwZmUMLzVvqZyeoqpQy@eQD-pOJfcIdMDvxg&ElbUcABN+lUoW;XFWvd
check all 1800 QWx@DRz*MvF+BuzAjwnlQXnT?ysmnE@lsChsWHyjWm@DyhxyVX%&n;GXxFNX*jcQZQ;Q?XLKTTTu&zbOB%hmAWwPcvLHcsCPjjNCLd.nyCPRQsj@boWVFXVh
check all 1840 dWKatJTFzlJHhun!Xe+rOzyPnpqTi&JLuPBhhJseDut;/o*auRkdUIKydryc*mXHZGuUH?hQxPz-bXDwUoX/weHtKwgYFljuydW/NP-YpmNgzz*!siiYWO.%
check all 1880 %?.yNLhPwyQ;yNGLJoZYbjSIZneaokQjpeGI?;fxnqFdznm?NkfiqtXhjIqijjBRM%*;/Q+LPdpKsu%@zOzcuEcjN!jrFwYyanYPSgGeD&q?IHh$WD!zi/W+
check all 1920 aO!FmnFE@lk!ripmcXbsU/p*aenQhF-Zdp$gXPwCZsI?GdICeIeh?;;$dU;x*ujnyLVjeLGYfglVTpx!HblEiD-wkwii+rUNlx@*IUcWSX!nbxZvIkHWcFSF
check all 1960 jblR//uu&PJAwvLZ*!cDeU%yHL@Mj*ly!-QQc/Qf/%UdVobQJQLYEkGbHcBpyy-P/DClc;n-*ngaznacGeTxXY;mVjd+uYVwDHo!!?DohE@dvYU&rlqeSlbT
check all 2000 @-!Ynu%k$ru+.FLPHdq$.GYoW+LeNwc?PUcLeU@R!oAETTmui.tesy$xs.KPepzRp?*vF;CKTBbNTT@nVhRbnfNChj-XyOWhZYQQRAISxLE&*afIrj/YTCRQ
check all 2040 .HnijizVQBtI@hZsdCY$NiaNEHGJDcoKAKR/eko$w/pa@KUVY*?LGoncRkQT/EX&CNxsPgT;WKvHhF;N!StIVBkeQO?/bepltYi-gE$byoELb.xAeGFh.fOc
check all 2080 GZn;kSRSqKo?&bWRE!;?VAGxFyesEuk$r;&JP%UeitloulYHKr!jFtkHjMMIox;f/oELSr$pPrB!emrWrFgd$pZGDJ!jfU%-nVSWv!?r!PkJR@LdP+ddg/H!
check all 2120 himd-CvlZFG!-dvYX%N&rfMQBs&t/qNmugtjm&tA.SpmGVDKFoR&p;rK;i&bVwQw%iI@bARSOHxTg@;/WWVhdj?ZFxOArsK;ZDA$DbtRcvh-t$diuMPrGJ.T
check all 2160 HrxBXWnNfX;Co;XNlf.hXnlBAgCxxHLR%pAvhYRDb/d&ETG&rEbqnCzfQOdKmCr.k!tYieqNsKEj.mO;xFjVNMDTrpaK+eSSOcZpnMrLrNIYcJ!pwxKcEPz/
check all 2200 T-RrmncyKHxHLcGoRpKuln%&nQlScQpaorkBoAOwzve/KlKaeWHBc-MqCY+;tyrh+Xyyk@&zjvBMN$$XxsyrYy@uGevZALqXcgnOLTbL;nPzBfF!%@$gB*rP
check all 2240 ..qrGxpgLywnEqbU.G$PpcWlbHEeT&orvmp$dNpsVZrAXNJvKBPQYEXEbGI*X!tPGBmuSfUrmNjJeoa?B+QFCq;yUlcMj?DkGR-rC/Pk;-gd!?hIx&+qoabU
check all 2280 NycyZAPvks+.VzW$P/ZT!RxxNmtaIdgqOoNQn&jXzkQ%SoSY!yy;qK;yHcKJl;gug@gjeQ%sHmnJxLfH$bhoVhFUam?q-GshijxVuANYNiTxExMqltw*jnxp
check all 2320 KpOhASaqNd!;Y%&yHRHxRcsA$DNjbe*cFA;%UKiCS!FDkdRuqKGorQvb%cRd*QlHKl@&taMRR+PCfIknMNM%?aOYHZRCDeaDsXU%Gjv?!*@J+XRWNPQK!u$N
check all 2360 v?WMrxzh$NK.gTmzEha%NMYICl*?xOI?-QMhyxG;%kZXxNp/IhSi+P+/viB%!jMKFbLr/UDSEeh*XSJSMU$VuFzyq?DqLZUfj-h.YZSxNf%l$&a-Q;T*CfFd
check all 2400 ?KwBWenmZKQQKZXKNEnagxGvdEayqku+aCcUb$DYBpkFmTJFA?Pd;/xEbbDsTSN*ynPjflDeOCfDRfaUtpQLqWhKEKcM@rRroL.xGwoApthcEYzR&yiPC&$*
check all 2440 !JBBrV@FP*eTsyhU@migcjurU-bNt/ENh.SX@mKA$OY-On.%;PbMT/O/AfKO&aqGLhmhZVTxUkcqzRex$NmsBWglaXa?;%@Vzp$m?A+R$*osHKhnQbn.qeYR
check all 2480 yLw*QScH!p@SrIy.TNO.VWahv;c-/boGJkG!+PLTIwPZTfvV$egkbPDCVi!OMSYA+AlubnRodtdMK*QV%W!eoPXsdefVnm@h*Z*BdOV%AgeOBodjdztfNjTo
check all 2520 oVXbzqvW!!IWAqi%ZbljBwUElf&vM*$V$AVSonXI?zfrTs.vJHXxKjfNnTYn*A/WsZZ;?TdZSsNyN-czwTR*eJJV@BH.vVHofR@+YvTCLLYVkeBlvSSskK-Q
check all 2560 ;vMNwIwgzr?kyUWxrnQqYzD/A.UcwQPzntzr&aZx+C-jYvoKvFxfMLL;iKzEcewz*??Tfyx..cdfRjbtC%&YvkN$ryCA&OVOjsYfGumhRkFBm.K@MP@VOc.*
check all 2600 uQBfSEFuyDbdXOTbOk;wcvsgExrgxdWy!P?bTMAblEPoqPXNvmmSpg;ZCp/%vz/;XBttN!ofDlntXXUCD%cEI-Ua-YAT;XKW%tla!WYSmzumHOqxr@$M/bGz
check all 2640 K!yTR.XTbXA.g;dqVhMSnRHXXEosoiqlpe-yOyeGutG@;yUWdjeN!cgyo$UBCi-!XTFg+RIyKGLihVBVWbOOJn+WKI-kW!uKTCuZqffibKmgtVYJ;um+Bplu
check all 2680 R+ls+KVpR/b/O;Nci;Eh.OKwUlQWGE/oPE!Tly%pEXp/eSTKewGrOPIgoht;yEd*TZEDY&ld%K/!N*za$.lsU.yWzu@!LQya@fV!BdVVmPEKYfopUb?c*V%R
check all 2720 n+XQK.f%lnmOAWk?OajmiJyPi;C/aImwBvqt!WyAUJuQDAuD!gbzWYKnWSnxCA*cPwKYP$It@E/g!pW;oKEm@tTsv$eqIefy$TnFLwGs-cf$g?lVZNQVXlN@
check all 2760 DJ?siQwET;VNtH.XX/rhFQWPE%BaKVR@XduRPE?qMmqysxZsjmcZWYaEbrmLk?qISeiwDlh%*qg@lTWH.TW-zUvX/.-bdzT;SsF+RXSDzIfh?%?cCpqbqcMK
check all 2800 &Vxz*lTAqgbI+tSF!AU-eT*eKXoF;dRXw%CGZ%%KuFB?YKtQgOMsscheslZlqU!AYXm%VwE;uDBV*UehPEET.rSaLqLHMmlVqApH@.iL@AsJtXKZJuj+;Gcq
check all 2840 fYOg*fCIUUUNPoDhQtLrDDkXe%cnsfaiO/M-Fl+/tORGqe-jx.%-wDuV.K%/.eAxjnMdg;PhILvBnsNtVkyBIi!H+S?nqrhwgTfjnxj/vGKCv;BoLsedcf$.
check all 2880 wYLpvpYxd;&fhQC*iHk+eHw;Q?ROXf@fj/UQmpMMmljWlSY-tlKt%nikmEy/bXLsGyNobt/lyQA+$rjWSWcHpCFTABjRm..NDtnYJQd!j*ByBACqr.iyGgjK
check all 2920 zMYU.AHLGtayA$f.yxTnxWaclt%ikTKbMyOYBDDR-$PGrsTp%xYGjD?d!;p%%UohLLI-xysUGDqQ!m-qVNCjMFcqZ;!UMmxXbPHFr+hQKNfEZ@?TI%swLEWT
check all 2960 N%zhHxmRr/rzowE*Rdh?S?GQKGuyQxQuNjEoHPbWYgvRSqv.NtUv-K;W?bxGtUEyZ?y*WIsreqE;+%Rjtv&$$deF%i-yxhsAV&tJq+JJQavSVHOC@n%dTmiK
check all 3000 FUOoPKho/eOxJY+yeE.m.vkW%oB!PXEU$.zXDf$YSkbFnYBGJzoAJmsB?GaF$sLn*qLGgfPxVmlnHbkjmI-&y;pySRfu%sgwN$rrZ/HBdXkjs+pHa%hD&+%K
check all 3040 cppI/RKoYKiAEZJWivF$CtdhO?@Z+oFZQ$hPRaxf@wZPXKTXBn/eZDVdhEOEN+I%NNG!GoEFDfy%Y.S*ZMhIrI%Z/Tdz;spuVCKqkTV%kD!G$afupwBqZsVc
check all 3080 BsK.KppNegozYZhixkcTXmaDGiJgamzsiDR*Jtr&feT-PD?xisGL.Uk?Jp;RPvlagMslx.*ONF&?fjwx&R?XtsdOY/Ic$;LOvBkgbu;HKRti/i/Q@!;ttqtK
check all 3120 rgDnC.&IuO$%+GSwr;.;cSbVmzzy/Skgod!D*!D$KcGWu!!qERhunk&tKVyBxr$q$J+A&GXhr/cSTX!aglIJAIf/vF$nIy&r/EMU;CRAXwwnSQO!eAejyKmP
check all 3160 NRv.dij*DhyDepffMxVQo!Q!pXS!OSeloibpxigvtHrZLmUFt+RTNxqgOn+FVI;VeQ%JYwP/iKXqKqcPsmvX-A&XtDkU&/HJ.c-Z;PmBkwXFRpAm$SJWHNp*
check all 3200 Ml%kUI-MMRvO;R/Dsz%qR&Q$@IE$qrkIb%uCIpBR?Q*adCeHntbiTcNjHhNfQRWg!mfHxaS!p@vUw$z?tkCseV+wOSZ%IZRd-C-CyoLxM$i$+NDCPanPK$u+
check all 3240 +smM&UZNVhzF.ey.p-URVnmcXXkGYI%-pmaOJoxcENtTcFnfDr*rzVgadqJ$zvr*QZtCyhuwqpWZwthzfn!pN!GHrtOCwIPZHadoYzWZkNnXoGcdTWk*SSIU
check all 3280 kF&wK@Twpsl%exGJTTO.aoWafxi$Lq+yZWNHEsUdTJ*as/DTa%Zsdjh&luYmto.gT+kdktM-kfDWCTDMn++lGV+ColGtuy!--@WHGCEFQPxTE;AjbIbdymHJ
check all 3320 mVcS.c?om?U.LDnqjVJG%j.T;s/q%!wqALAiVGD@ZlTWeF*NDm.uZmFtdDwcxUDl@Mh@pWJYhtLHCjCSx*S$PfAODoE@ezea!F*wFhhLx+wwYPw!t%V.;bh@
check all 3360 q;!kxDDb+UMcXQ*;H-.gQLy@YqRHzIX-ZIeYsvYkkPTKR;SqeK@G&z*qQlbl+;jCZZz?vaT+XbxCbfOxLNrd/FcD!jvCvD@S&CDJMT*alOx%I+joDbHSlCo+
check all 3400 Om*uXClgZODEagx*oDwThxx/HYL*-InFyQ-HjY!XHuyBbWUNEK!-UWWYYwNIrPVFO%+bES!NBdDVpIpkZ&X?cnQK?l@//dGp.qjG/?rJbc.g*CFAY%NqZJUI
check all 3440 *N%@pXqcBZE.ij-?WRKEu!GxZ-PDZW@SPwjKLoWax@g!rDj*kde?Y@dBdTNWnYui;-BfdjFVSTdEChDNlW@ADYcMpxCGXYW@KIlE&x@dkuA+XxQhMGAKzAcW
check all 3480 algvAg%z.&?huVVexSMfsgEQTFxB@xfp.VQdZzPqCfQmavPEXzTlo/IreSCkYV%-DVCiNZNOhPwdQHuRCijBlM$xUNm.Oy*Az$VYdImEE;.ekTGYBw&Ug?xE
check all 3520 UL$*MRG@!TCd?RY?gxIpcN$qgGNiCp-LLaVljHcXFMNUYgmzfbvPiPS!Tjx-XgxREe%npKq?-IlynLtRLrzXvlUqrbm%yUAP-W&@aNVIwbjWVxGK!fq;DsfH
check all 3560 mhtH.PSMvorczSqjwhSNCWPVEetJR.kgVZic$*GUd$pZUmXZCSq;JhPeYuzMdLV$U!XTN$aVXbKCKQ/XscTPJdYya!*zbxhmBOyGI.VN!bw/aGwQXx++TYJ/
check all 3600 .MTtbV-fZOfUCNoJ+PhkeIVyAmDgrR+T?DKv!r?y-zbdJwE+atkdn$JQoscHGQTummK*tIXzeNruNLl*GVpMKTI!/gl%HrkoBHlGYnE-R-G-Kjp@+ojzer?N
check all 3640 VUmC?bQZBPy$t.iPHZZmzxkz;X+uwyCBVRe/+KCyCP!EsvKQjleljYn.dVNdzRLowhuwa+xmh-r!W@ycixp&WxP/UimOrbML+uIYCzhRhUwHyQxkHy-@aMX;
check all 3680 ;.+BA!InVLQ$+E-oqpwsQMaquxHGpkvhsiCdCmORZHhFOGB;d?xeDtfvkxj;Ekd&z+zAWHzHmpf.R+TpghE%iiOkA&Bazn.qBsej!CxuL-MMTRLIXTLkt$HM
check all 3720 bWXUGCeiJDD%&w+eRn-B..DABgsZ&bro;$MmzSznf/skSq;%kw;bKy.Lbdwz.bu!.aVOPjmYXTeXOPMxDWHp!+wzSoMTAO+Ig/mx*TuGgprbGpvEYQYY%PYC
check all 3760 O$jX$wOD*tc+INV+lDfwhMZ%ZfZHjJ.tfbne.qwLGqZjnIfMHFqScnqs.Qyl&r+c*@WncJAMjBKGEfOO&vJy!SZm&zGVnE%ORMBKoSdSwJ!&-vY%ZEM*;w?M
check all 3800 bUp@FgsJg.-vmOx!MI-NE%fheHIghl?J@eCBBkYQWEVYxvdVICYnGBm/Ao!FUJSZWImFtjDBdLmBTv?OG?R.fWWx;FbfYKdQm-z+QUnUOtMQw.xZDG-WswTw
check all 3840 X@lAGA+u&Pv!-Kc+EH.b$PvSqZfrEshkmHMK*/@Zvlqxf+F.f*xg-$nCTSEUKjKvrxHPF*p;UadmVa@ZWRZqXZpblR*fRjZlNHSs!l%Wm?lnQZao*piWX-dF
check all 3880 $LejRNlJ*QegjFslIp;.XdPksbTNmvg;FWWujFYizsuERwAVtAiR?AHNqjVunvefCuSiHeJNLgBRYxE%Xg.VRR?qnfxykorFWdjlRS%tlZH@ZKjZ.Jn/?KTI
check all 3920 !&VwUZm&S@spSZPYrWQuarmN!XJhNFI$NWDOgTTfOYQc@H/@.o?U?H-jKnu$pNfEzU!CXxTdrZv%zExugpne%oXRsuzzS*BvJvAVSCXeX!LqVWyv!@&agHfh
check all 3960 CGqLQX+uLPaQOdqElteZ!LbGgo@JTs/mggwdS;q;fiaM+MgWJkxDFwmf$xiRqsQd$Mf&VYUFgAll$np+yhvcDG$JrmeO?-f%K;uqLFNwvfVe+k/?;UKOgBEc
check all 4000 $QyFnie@kV/+&-P@Fa.*rWjfmg&kiTKqus*FxHEQNChYE.QlhOsAUXZ;&YtlDr.AhmFYBJbWmbIGi-a@eU%%*XAB+EGO.iHCim!woXe*cgeZiCOfy&.aI@lM
check all 4040 !Lw%?p%Hf!LcCP*tNBY@bnBOy-DpbYJnKmlXG*cVCrl%!V.Tj;VPBq!pwszhFUIcJVM+BKIRGhrsvDZZJ-V;*zBEkcVQLZY@J/%nuNCjjIoKUxQ$OUnkblHM
check all 4080 LZaLhrf;KHsBiNVURm!Hv&M-ud-Odzi?tDV;nT!xAvLnE*o.iVYyfNg;r*y+OQ&fDMs+yBS!!!MHx!eZ*oW+YT+x%Goq/zMeMFwFA.KRZkdieIWTxtZot.hQ
check all 4120 @TNVNRl*kYJ-SRpy@upTM@s;eMueXIQpcYBsxMCNbE@s.lgtYfWbr.VjlMfLSseB-QZ/dhhD/Y$xLkcLlNnPsDi+DVhm+m!YVqfdbEZMV+LrNjy.wVztGDhH
check all 4160 fi+-.z&MIq;NxjH-rqdHt@@sow@lqjhxHPrbkvMFYEJY$jZj&YrOCXU*wnB!.xibA?EbrPlCMwnEdZm+SzUpizBEq$sPvYQUyGVb%&;*w&cCWQsCJ!bloQA@
check all 4200 gZ$KpTqya%mKm+-qc*i;SHQeUSaIwrlLixQFt/XjL$Wo!OXGnJVxNrSWNnDD!xOeKjySyV*i/*idZQM/?IoitxxQogYAqSRMpX/tVkNHDNzC.pRDFVU$q-MT
check all 4240 mjMaoWrAt/QtcCNoV$y%gF!vPRKdP@EBxStxYYEexmLdRPQ!xtLvPll+dg@jlnSArv%r-C@cCYF?CELECFn?yCRlKnNfmjNR*DQ;eY%?-R;x.@UQjBD-!QAI
check all 4280 J+hV!KAXpcF@u$f/Dp@yvD?z;pPtnu!fOxPXhomsdXxYZoCMDq-hI@/U?Y@U@TldpFKJk$QU?TsZeMElBXSPA*cWyyF?HJo%dKaZhZYlQlp.ZGDcfK-kQ??Q
check all 4320 ?wCl!yyXW/*J$UPuZnRRlXxr$STe%OOypWXxTrBOJZPGPfkdtqYfsYESSa%&R*Z$gnKBUXACqRiKHwiY&W@zVOfFbs;OtrAmecbnPFkh&Y/iUoc@GNsIPWAh
check all 4360 @IQ/mhGRKaFcN+X+AgpBoK&akYfc+V$;ivpzMFfewp?SwUKWhL&P&REo-K/uz@VYLLAAP.vBcXnZdTrBdPrkmgeB+KSFTc&eAiJMRDLrXH/lxq*zN&nQnmWL
check all 4400 bn/fY-Rb*TRjbE-Orqwo*$aga?XNDs%lLzdQfM;!*pXxrb&;V&!u/Wv?YLy@zWIHtfgyvtfUtsd$Z?@a&GqotDg%FOftw!;MNZwaObn?&eBpyBqXTqMoEFqv
check all 4440 Y@jKu;M.oxK!pibR$fNhQWA?pehmLAt$*s-nyI.NCM/lRJ-Auuon@+%OHnQSJBE&g$IPk@iWuHEDQOoFx$g@g$mH.mJaHva$gWhxAzu@UVR;PpLQf$aqgpP$
check all 4480 ICwsAabmvXm$xikwmEEW+&ZCYn;oUIjpRUhydse%CYa&&v.jxqtExRrt@ZZgU;ONt*MAioVwh-GEsc.wEQN!F@sfEAuCvDKNMB&dM$C*$XngzMsitg?CWW+g
check all 4520 DnUyaMrpMmdQyhC-VHzOdvlxz?OzyWvojV&l--@W&JDHaJ-ZwUFKlQaW+M%mAihszcVzu&.J%GcWV%TLVf!RIW@BXJ&TPnfGfiDGgcK.pM.YL;pyKv.CWzin
check all 4560 AjpNWX.MxNOmIqcRr/InPyhHMwB%DatDSpv+WHYQKplTT/*qTYwrUW$thyVAQzAzfo;vuIb?X-rhDpkwMilGZPGWsPtOJ.Aj%-amJP&bNwyIVMyF?V?T.jbA
check all 4600 SHVVMDZ..ML/!ENLwDHKZ;yIuaeYZBkeuN*lyYB&Xdr?ecAilOj-fr+tGAfIEcXxOUMDq!v%PIGVUKuXpoIuFHTbc*Wiba;CEXmhhKcrPt!?jgw?ZpT$;uqU
check all 4640 g-h/kTiIFpUIPTIkQmT;iiArHeGUYcKeB-pbwpiIoBFq;ZT&ufa@zoPAc?ztVbJeWdfbfLhhVIH-WIaIQ-qdjYj@wGXAyBUJ.MwrwgIu$-/vEZNTke@qcypJ
check all 4680 sINoQtZ$SmeVIEtpqB*wfSmg;UXwG%jcuQCy+pcMd.Ae/cjU!vQLXDcpRZ-;x$Tg+/tbnoIGDUlsPK$-Iu?$D*VY-hGO*GNJX$RUtghvcKOE&S&-dpG*S&/y
check all 4720 -GKXid%-SD!jSauZrnEgJsfO*irRKbX&uLKrh$g/tuZ..cDF/u!tVS@@eJfiaRfquOiJ@r/N*WSKs@jb%Iu-naqW@!IswEXKlodUY-N*Bkyjrg.dnnXUnVi.
check all 4760 Sbm!kItgI*PVU/TRLNQPmfQMxACZWfASTZUWVb.OB%UswiJ%s&/Bm.OsQeVr?FBr+vNl/VYDv?aiUa!zQkQgG%w-%N&;xbRfYX%TXvEbLIaINq@gnOtzFWv.
check all 4800 $*fAz!-aQV+$rILYvbbnDZuOGRURZT!UO+VBkuq$ljAnBQk!CAiqAMPmvtqr/D@YdAqm/*hXdfYymyJ-Ou!yDlgpzhSMe-tNigpNC@GBVZBwhn*+OD!ihP&B
check all 4840 aWjgqGwZtfahjEyJXZLg-PGD$.%ce./Bylrj$-iqW!s-BayQjdag!?ex$B;MEr%d+*HTJdmhGRaNboaASu&Dm?gL!;xLlsOcTl-/hMWA!alvQSW%TQlIxHjD
check all 4880 W@sNvHUGNjsv+YWMCE.QEci+Pw;afrzyVYWIT*$oEpRlyFIf&@o/XBpowxiJ$dy.fxY%ENpUaFAQnSwjcP?Oq@tzfksn%&ZK%H&%!qe%QVBBiE+ICWv$mHmE
check all 4920 BxR.R?OOtkNU@@h!OKTItefbshehP!BET+OaYeEnVtRASV;iCZx;eh!kVSaP/tQgdwK$lvcIS@x;mP-agIeJsAdrGk*GifluyOrwd-;YvhGoWodyuvQ;bJKn
check all 4960 DIrGkkd&V-p@SELSuaM!$BWsxKr%e!%$@fy@OmVSjX*mVhasyMW?!;l@gnz++/kz++ezZmw+DaRp&ynnT/iow%q.MkdFfGdMxIAk;GVhIpLUqeeY-GkJ;xkD
check all 5000 CO+
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAawWjfUaNlbjZPTq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p25A11mp48?17D9u?25c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H
check input 1701 J7NF3RnFQ2Od3jh-m2j1w7Sw10NCOd12&11Od66&9Od48*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%
check input 2178 Z1@5.Qx1Z8iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85.7UO9B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-
check input 2935 s5D2y2hEy13u10j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D21d8wD70GY232sG158O7vc
check input 3647 yg$&Mg!MXGvorPrBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238q
check input 4087 Q45N20qQ111N11qQ25iAKW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZeKl$kuCQxbO*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCW
check input 4408 fbvo.fAo22sx-uFr!Yoh*FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qBa$2yxDR*p-ZJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ
check input 4755 .o&uiX/GDEIKzrpUF-;@JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEA
check input 4875 wh@UwbjJzQ!Ju/;NLwbmMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD3K9fD
check rider 0 jF?VAPKkn&ORDdl*T+tfT!/VMszlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkSETaHIZq+m&Fz1dHPvmYkEG1?LYndWeqx?hKD+Bscfl+xpF%zlMydiDxCNUr%CKTMjLpF/QyB&eP*d/%@VC%oj+HwA&*P%YTi&G!-.d/bIL@SVtI/Vqin
check rider 240 J-yu@?S+Y$z/bB1g%HVcnO1*jNSnwW1nEtUCpJkvQpVcxlOSnPRbvIbsF$evNsCaLi!Fvcram1TdJ1crDefTqv@TBQgi?GchpZWFx/dX&@CeKkKEYhMLROjC
check rider 360 ux?pB*;YiXTdfETWGN?EfHMA?bnHAaDqcI!jS.1RpbB+A/tEncFdtxJDj-kg%t?ZNbEtnO?ahQ+u;-M$djPoVIXCmBnkramtRHBw.S$FIop&aWo$mZ/XF+$U
check rider 480 NGPq*x*.t-C&UR&!poV1jrpksZx@Hh$yjG1LvUXF-E&JDZ%lS.Vx-zypsH1.y/y;LK?PyDw@+PWf@GDmBO+&Yw?-.+-YcxzL&KsM*htPNqY@kAjDXv&kUG%Y
check rider 600 ApzB1wXmWG+s%TM+sag@+bud@om!OI!ieGwKOVFnR-DkXybr.QZ.ZouRQXpEhYdYG+iLtGfK@SIcO;bPZNI.fTmb;*WUDNkg1+viSiPgnOr.pMcNTv*Dvwnz
check rider 720 sgUV!HZBrYBURVL%Lz@oa.Xsewr%K!V$xvUFKUov*dpQPhCaNBe?uYerPgZGF@it-MyxOxUgsgLGVBuIshmfGsHbdZD?Y@WB$kCydZlD./Fj;lkgFkFXkt$U
check rider 840 xsjmR$pMCs*Z+bVnK1!HI%Hk;BOrhXQpk&sM@permdzCi%-YgL+zBdLMfQHz/B@S*WCDNQC1UBJj*XtYa?T*PNTw%Ng%zYT.&IS*HREbqleJQ$nzKdu!w?Hm
check rider 960 n%DBwGgAfRgK@JUAXahGmPQj.l%M@gORdwZT/H;E$x;&R%@xo$!iSY*wG1iXVFiD+Z$!cthGS!NxKoMohw%YrN%qrwTEpWn+UwWxFUCkRD+M/WaWgE1-nIHU
check rider 1080 qJtV-ge+BEevMJQqN+N1.AD?GeqJtT;VoWdRsHxElilbBxUmVZmMRPb*rMs%JCD?bN!sUtPyWznyfI!CBPTgdavNRKF.VqO1kM-LoFrhWMihS.GTjOl+isFC
check rider 1201 -aJO;.In%;rsfBju/tIr%h*-CKdT!KaJXA*zvsRqOYCBeZGqbSIBsdDT-pXeuvTkhJ%Qv%nG!ket*t1GLK1uZThwTP.S?Q/NPN?;qNDY@yKBLhKb;cXf.my-
check rider 1321 rVwVcA*hE/E1!A$Lt*OumLJiqoWkKyFjlr;amjrTG*k/Fj&H@dm.&ZGk@tKkxN-xunNO.uBuP1?-kbUOphR+HDzXxbK$g$rSzyl*Yu%YOvhsMv1ALnRXkEI*
check rider 1441 q.UyFAmTn/@MtLXV!Z1fMDWmxvd?n;+IvzWqWaM-1gua+NDl;Gu;li/rSD%zc?Owl*X;B!jGEDUxm+@EGE%tbqXgU?sgkeMw1Az&OCpQDGuOl-ayZ;k?Cjvz
check rider 1561 irF&wB$ElFVr?.UGvK&;SFO-LyUENxHJ&!a1-qNS$kSdB$LN+Sku?pMiA*MNGEdCmcxlr1UFbxsbKUtkPR?Fxh-dnR*QY!Irl+VwbmKMyhxgDhjRp@SJNtCy
check rider 1681 &aUEB+Uyw/wZXjaEUKwTnrnb%SZtIpaD*Imjs?/mND!Eq1*q&pC@kZR1L/OIHVr$UaZpDcTbtUM-De;Y.LjckejX+o!ICyL%V%pnI?dF-aNVqaH;ma/bouWG
check rider 1801 XWrYyTvw+vV.XCiju!@eOrCZtiTuDAbmv*vxh*VhTX.Aro;dGpPSGSQaEvZJ*ecPv?hPH*VIPhCi!VS1+JZvV;KODT&gro-ONCGbluSJVjxV;&yKV/mLk%gI
check rider 1921 *zximJxkUimEmHAdno1LpXp?OrnrTPZ1KRH.f?qvLStL;cumNImIX+JnYBCmfF/dHxE-&GfWyKaBMk1gL-+1Esc&iQ-v1IxLFIUDnajXtmzg$+bpTV!tLlKL
check rider 2041 Zp/TIKB*Q;qO*JU.j+AOo+Nbv-bytYw1&TUx1nls@Xob;1i+I@+h*KlIAy!LJSoqNSwLMCVuUX/.XaHquWjd&VukSGQ-MeEsw&wGi-bXZWb&Y+ZqzTuQCZw$
check rider 2161 KE+Ocn+WYqTcTodiM?qj/FDeW1qzv.v$&faBIuWaCMeyGL;sxfb;pe*HylOyAYyMJ;@J-Uy!zh?sSw!xW%umGwytYErUN@antKZohr+nuzl-X?sMyt1fl&$w
check rider 2281 Mi.L&Itnx!Q-KoytjYPSaBTsP-;mi*JhKuyiGuMA1;XGQ@Oj%vk1XuFZ;reXlkBhu*EWIkWlUH*KRUYGhm;RSRue&BX+QWa1JrhzX!y$E;WX;lirhQTIwZYw
check rider 2401 tzH1TKMpSVnIYQe@.kJFZD?OjnPUdC-SrKvaVBNI@sRoBf?EIjDXwJQU;$kh/z+*1NvhEkJ&src@e/*MvxRfFij&cqFDN.TNSXLjyPgrTRtHNztc$GmtsKrv
check rider 2521 -aOpWd;McbBCZNGgYNAQ*l@$OqyOWIcFz!ctJRxwFW1?O*fTkIl&vctBsxFaLSwrgoeEqzrOWj-jSO*luUdtNbcR*-lSYmcWhbfbnc;ghUrxfbvTC*Wmz.g&
check rider 2641 i$ja;d%FzbuaNmxJ?ezSXI$cGL&k@.qpkOQ-l+1IWkp*m*Dlaz%PxK.LWfE+RAjFm+;g;M+JfH/twkTPUSEI?R&dxRQZUzl?cr-DsCHsnlAfmxBg$ScVG$lt
check rider 2761 ScuLq$T;XDF&!T+Tqe!QKfwMBPgfWbnLJtZgC$p/wcxBXqngejdDNMtANTBywqjWNjP$IaeWEJ;un$.Bo1lZcsOernUM$O;V?e&m1.qfy!y1%zic-xzQMxP*
check rider 2881 nak$-+-flKWZpTXiD-LsABgYkqhXKXKDvT?VS.Qh*SBx%BC$a@L?t$%e.IPazVcgVPL-yh?o*.-pHgNoN1VfedL@WlYtuAYBLWjumNjLzTNBVIc+YnNixuaZ
check rider 3001 xkn/eLg/gQdkU1OC/fmfizOMsQYkm1%$R!amnarRb!u;zY1@IUfK@Qg+c-QSl+.tuQV!l!zob?IEUQ-aM@1Perf$POpt?fo&DVaNITW?jmxkxiRJf!mXErTS
check rider 3121 &%e%cg?WujypMBc+tktcVnFO&vWelvIDyzK.P@+lnTwdDGsXxdKqpZXHV.dknN@H*RM@hkvDgdzUsytY%lHQFsvGYoXIy;tiFrNXLxU1jumpRZTQG/$A?.Wv
check rider 3241 zytUGpycAzDTDTXkZTbFxwnyhvrzILiUTZyHl!PO?Q/Y&awo+bY+CNG$jYqBzw/HjH.qzP+!jN;&f;y+W.VngGdKT+pd$nRgs!M1tpHzuWNZqOyXzKHz-gAx
check rider 3361 %O.ceq/urG-aBLMZeh.FKEgdBlxn/PIWBmrwOUi*uZ/zFp1bks$DV1@Ht*C&vJE%?q!ajfOas*e$&P.cBi@DfLWFWN?wMCYIMUJ?NrHNAYQmfo/BIU*ifcVb
check rider 3481 WNR$tFaAmIgQel;uBEpkH1crzPOl@-ekBo@Zel.YhluAMHXLTFx1ebrjxq.D*MD+NGOvu;UxAGYOX/xoEv/*AHnIQbxW1QudEl&ByJ$Iqvprcp/TjJL-lz@v
check rider 3601 ZqH!d.v&nuPbY1J$OvVN1V%E/wZc@;tybYJKRQAPIGY&OTuszrJg$xD!$UQm.+Ng.Ibo&RfTHiFd1TuxyzQC*A$IC-oF-qf1HDoeMsubHoTLwys+A1NRwivE
check rider 3721 KsdvbrqSGBmHuU.Sk?UKB-Y?MraUCR+sRoT&+/Oyt;MU&Q;$RuanqRTojKvC/nsFwP!O?QZv;oS+;ABIuF1XbpRyPnIsS?+H1BVjkfNQjfXfYID?RZ%xz*&E
check rider 3842 i$wy;H@GkemygXcZCutmwnz@Hygqnd*P$.ABEi!KM?N-&X*uDqDQm-HbzWThQic+F+NkfWAlER/NVjqRCIKirX&NclhMeE?lkfpx@aHyMkTVo!MnsJR-pS+Q
check rider 3962 Rz.VALrja%HIPH!uqC.+TOFELX$SgbS;nBo@C?ToHjOjbuRPrGNylmlMJG-%w-iHRyhTrRX@rs!q&V@*tPBF?I$UiUp;&%H.*PTPeq1BR@pTL&Hi.XOgcuXy
check rider 4082 ?UmCPstIlgoA$pNhLhiOME%+tDIqlYW+fA/T$1KdfvmoKwbxtB+stA;jWo$mw*?TCYXEOQJCJkd?eHR.WbYne;IfruREhvamcm.HX;DgdcSEhu;Ub*k!mqc$
check rider 4202 ne!pG?@u;!+l@MgDLa.lmWMBuL*IpEnsCv+OGu?.cPRjSH*hqkeUlp%I@ZsiPWijmDCKShuB*oEJF!EOkKEQgQtz.W;OZl%qFLSxh1Rd-.M%g!y+zDL?Ms%B
check rider 4322 xWbAxTC-@p&1BrtGcDNIjAIEI.MEBzpei&IPdcQYWunYjJy?S-fRvMAKsM%bquOoZVh!qb-X+s*.&FzD%KputgZCFZp@tbYOtMDWvI.FlkNR!xHBt!euFyg@
check rider 4442 jkd+J@M+-wKYtsjSyZdDWEGHTdIdHekig/!F@it1uGOP+HE.rG@mUISJjDbZJNUD+oYg1$-EGlIPjwWEFHfxEeSrkTXI.-pmbyPd.dP;Ar%IvbyZ.SbCux1r
check rider 4562 poNy?*BJryxJ.M/r/FKQK/!s?CUoYrneLZaro!Im-BXCBeQG!ynPNYGQ1RauI-b@aTX.mz.q$@qK&@czEnPq+OngHROps$BqK?lbKxq*sjvunjOBL;qAI;sD
check rider 4682 mAzX-PUE?IJZ*&pgbBFjuENbN;rlKrZ@MoU@NkavYz+kJzyJvC%P-!$IPFA.aWcRMeN*-UjlolzYrVs+JpfQAz/UwCQ&v-gkyBQbjxUhahB.-JO&eJ*b+kZF
check rider 4802 WRJ?e-c$ON?RAyCdVYRHXvk%h?zdC*vAep;OnTjuXzOmOSp*jrGT%bgPfldRwF1AZC/Z@pAEY1@fRuNJ@c?.@XdFUhGQ+zLtiT&l&NT$BlSCsMRp/gESHy!p
check rider 4922 Tge1RpqcRZCk1@.ZnhtipU-tl/Vhw;tT!cBKL*D/yCQu1*dR!DH+h.Ldo;UvmfuJKuhU.1VfgO?H1dA
check timing 0 bukX?Xa/H!HgbH68qN/m*fN/JZ*j/28h$N+mKnRikAdJnYoMJ&KHzV%*.I+&%MsrpkbKBSGwnjZ;rG-cvSfCEa-nkFz*TuUa1Bg+J/%/qQ1.bxcBVaVTWYZY
check timing 212 %sesp%v33n1PMZXpP.GkBg74sxeOczLa@UtYv10h35lxjnRd*Y+X-1L101b?-k&LzWD@?Crq68hAV/Fd/HMxsO%OAj/Di-jh/1%Vkhj/ZTMhRTWqiKie&@+X
check timing 640 /cjDxCe?-oV?AlfwHWxqxcy+kUHJtJP;XDPUbKxUDstm1Xbhr!LRS-aGHhTNhoSJey%hs@Gly?@-OHWJ+xNedc%bWtCmhj?ChaoZmaSEF/xKsTEd%TD+W;wg
check timing 760 vSQranMVUMayhURpH@uy*uFJGo+fTNaK?IUvd-%RmqSYr$LseXey8QCyb$W-%IBXTWS78$nLiJQw*n+V!*?&;CYENhnqlZtJLnKiyMNQ+qekNvKI+U-!Fdz/
check timing 963 OE;MNJ.1w?vbcoqbHCYnb&X11/hRsQ1MyuE+BHBOZiCM$TPGfCVpKF?WrcWa34otprfrw$KTPfJ63rgj-ZJSTiLTLz70ysBCtiELT@sg69VgsUhOcxXRH&$13d
check timing 1333 AUkud@l$XNpBi.?-kgfz-zW;fCugV%+%zVnIyz@L1/LEx*@SGB?/GxcX@hRLk@?DZulH1BrjXUF*RGAhtXUjP!%ZK1nP?WO83b?!11DRYqDIA.hc/ueKEtLg
check timing 1543 GJpdWqQx!&Xgp*IUpVURVCsCUv&yUArSpSove;i*yWBpCumqPwYE8ywK+fbt+Kd!?cDqhcQ+iDOjXWQk!.EoF.x;MDEOI/Uz+gbY2XNTITwCknpXz.wxFTGz
check timing 1671 Abntq%Oj;+bUlH/%Kb.%wFh@ZTqi;lFYGkV?CEQMrM1SINAQNnbUYjaeDK$&pi!iISDwvBMOyBV&%AnNOGT1DmqtRs.j+wr?bRx11/wMnJo&NbXICquAypS&
check timing 1800 D%DauWwpiJWE/XJay$@ScftSyc;PHFnyWrKOw-*GxEQRnkHi&ac8@kOZeqW;GLiMRtuiR&FpcK-YI1MUM&a@cPO!QdTpyp1kYAsHMVnCt-YMbVpOua102bFY
check timing 2026 De@QJQJOyx%19G$C;ASTpWQbHeEUOsH.bP;nJSXQ-ZJ/kWUpliuhQaJVNWaLN/bstSs%@%-w17Nu@JWwUDSUgHNC1bKipMGZf5-u;TlN!Cp2uZxnhDjXL?Ja
check timing 2183 l&SsqgUe@%bRXAx$K2lgeiDiXJq-NBzn*Wgp108brGATjR$utRbJCmvzdlYx@ZHwRWupIXzvz$%tVIHpFMe&*NWJyRfTlwJ+lb&aj$-Of/CnuJlYnu!14;t*
check timing 2421 $!beOTxS!nqbZ.O-yVsM+S?yeqMURPj@2ZH@$jeQmAnq+;kKpdgQbR;hyj?u@y74&n@NLYuwW1c@lUcqOf.c/!xM-Fqb@eIm56*AoacpJOQNglh39m-WyI.G
check timing 2705 w$TbyTvUpPh&j-vGlRFO$+zqZ;LZtaHSfaT%tYzynalQdbt?y?RxCD;idQPVehxwOl;%TVK1ZpIKa*RTRyQS;xXB!32b-XN@?HY1EDw-+aKgFvzOjleFdspB
check timing 2855 x.eQAYcqVm!yamZbOfWi/fdGgIoTx@LqolB;n$QmFgfZM1mCZNK*tmZelRcUt2KRQZQkJaz1!GRQNfG$-hc8dZuqrwHUXOHCzo;IGf&xogNMwVxC+STcjt/n
check timing 2983 wUl4eKYSXSzr15mN%xLQ&dB&n@-qQxSTLQuR!zpDFx@fon%zAe1gDIFp!zJuRA%?Vund.XJ5@VoXH!*prm5J-Q$VMkp+zTKvQ-Q@gJKhF!t1Mf;TlrWLxJyo
check timing 3127 yYDIqATW@/QSqG-H1uWTU!UOgL*Rx?BLryXi8qmIND.rDuSEJpGg@gP/EqYXveCTcxl@oqFW+!TdkIp*hQDW-%BsjQOpKao.fTKpob*ox-iajvxulT%B@nlI
check timing 3254 l50bLpkiwxwB*odM.qZ%.WOnsfprGRqoiBz!dl*MGPf*xVeEt/X/IaevbpCpMstBwaUQfxw&/KQP$lNsEZOKMPAGZEniHGP1WcjKEnAxKmi?;YykN;Rmtv+S
check timing 3422 jGWQYAJw1NAa-H@KguEU.$A1!GxOci;EAlzj%JkFt/a1IwtjtgXsPoXcy%tlkf?Jw+*oeDOBQhcBWVo?g-ZWc&WhC@CLtETMSeSI/W*NWigPxUDCNp$w;dqV
check timing 3542 ymgoqC.1Qcl.s*rVuN?SjpHkon;H?cefI?MpoGIcOKRzPUlIKMCZJfw1JmOcDU;PtFXhAGFwbEVTGlFbfm/ZLua;X-p/&G1N7;yPFdFviIa+SZe+KerPxmP-
check timing 3668 /g/beG+J*tJWHkUo@jhSNwUEo+Z!.&HD+?HFmjwVQMn*fi&@zrtxKSQXEhyjoDiC-bCJFnMXz18Y&XUh!macULr41+YltKLhcjym*v64nOouX-y;yuQFl68/
check timing 3971 &qUWS!wB@FCz69ySIneQIElr.Qt21icBU/*oc*&QYvEU$Cko!ElzcR;tJajxGdurN+1/BhAjYX-A$D19%lObR@uZM-@NUF$.G+A!qgTD%enlZ!PAkYpuDHh/
check timing 4194 DZA.wrY&afctT+!RqL%&CxfZm?nough$mJha1hn%XTqXIni+%AoOwbB;15bhA11.Xc$Nq1-gjScHb$pFYzofMghu@w/J*-NQI*?OuA-$/RzXTDJ/$v;N@hMP
check timing 4336 edwohfou&xHlV8ZVHlyrts!d-x?-$cH!t$QbGrNygtXDCUWrAU1;$FDLEMX-mzkWEb?ZhJk!t&1YKI*zHx@?xHiSp%sL/OQ&wNbm+l!/xoscYQ46w8uJUTf&
check timing 4514 Yil/?EI&LCP%NCk172b1TD.nBzxOTYBsuywiU*$y?UHnzxPApDCB66V+UsqXwedfamw68CxosDetZNBS*V63Be?OVGW8yhMoNHuM$jQGC?E*LENz/LqAUDcY
check grabber 0 A
check race 0 Bc80Q81I87Y86Q58*113Ve80M216N171p?81v75G81Z81W82-121HI81$172m82O172*n80I86h135ND71o156S87+179%Y81x80&84L86B142aL505T76S80c
check race 4052 C82$129mi81Z150T201dA98E80L81QF
check mover:0 0 FK418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C
check mover:1 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:2 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:2 4740 GH59K
check mover:3 0 FK298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH
check mover:4 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:5 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:7 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:7 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
end 3077c74b8b98a3c0
