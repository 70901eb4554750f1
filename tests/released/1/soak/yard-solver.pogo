pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=autopilot
identity name=yard map=fa8b928a483fdbea tuning=ef1e4f7535ca0326 inputs=98e9aa743f79cfe7 ode=bb85c73917633a6b
level ../golden/maps/yard.map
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
1 move=0,1 yaw=151.24
1 move=0,1 yaw=147.6
1 move=0,1 yaw=143.96
1 move=0,1 yaw=140.32
1 move=0,1 yaw=136.68
1 move=0,1 yaw=133.04
1 move=0,1 yaw=129.4
1 move=0,1 yaw=125.76
1 move=0,1 yaw=122.12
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
1 charge move=0,1 yaw=60.24
1 charge move=0,1 yaw=56.6
1 charge move=0,1 yaw=52.96
1 charge move=0,1 yaw=49.32
1 charge move=0,1 yaw=45.68
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=38.4
1 charge move=0,1 yaw=34.76
1 charge move=0,1 yaw=31.12
1 charge move=0,1 yaw=27.48
1 charge move=0,1 yaw=23.84
1 charge move=0,1 yaw=20.2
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
20 charge move=0,-0.68 yaw=96.41 pitch=-72.58
10 move=0,-0.68
58 charge move=0,-0.68
55 charge move=0,0.13 yaw=225 pitch=0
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
1 charge move=0,1 yaw=200.14 pitch=70.72
10 move=0,1
73 charge move=0,1
11 move=0,1
59 charge move=0,1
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
156 plant move=0.7,0.63 yaw=150.32 pitch=0
2 move=0,-1 yaw=230.31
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
2 grab move=0,1 yaw=30.43 pitch=50.05
3 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
4 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
4 charge move=-0.48,1 yaw=81.9 pitch=0
2 grab plant move=-0.67,1 yaw=317.37
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
3 charge move=0,1 yaw=351.81 pitch=0
3 move=0,-1 yaw=206.96 pitch=37.77
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
2 move=0.46,0.94 yaw=177.44 pitch=16.7
10 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
6 grab plant move=-1,-0.31 yaw=315
1 charge move=0,-0.22 yaw=188.62 pitch=-22.26
1 charge move=0,-0.22 yaw=189.38
1 charge move=0,-0.22 yaw=190.14
1 charge move=0,-0.22 yaw=190.9
1 charge move=0,-0.22 yaw=191.66
1 charge move=0,-0.22 yaw=192.42
1 charge move=0,-0.22 yaw=193.18
1 charge move=0,-0.22 yaw=193.94
1 charge move=0,-0.22 yaw=194.7
1 charge move=0,-0.22 yaw=195.46
1 charge move=0,-0.22 yaw=196.22
1 charge move=0,-0.22 yaw=196.98
1 charge move=0,-0.22 yaw=197.74
1 charge move=0,-0.22 yaw=198.5
1 charge move=0,-0.22 yaw=199.26
1 charge move=0,-0.22 yaw=200.02
1 charge move=0,-0.22 yaw=200.78
1 charge move=0,-0.22 yaw=201.54
1 charge move=0,-0.22 yaw=202.3
1 charge move=0,-0.22 yaw=203.06
1 charge move=0,-0.22 yaw=203.82
1 charge move=0,-0.22 yaw=204.58
1 charge move=0,-0.22 yaw=205.34
1 charge move=0,-0.22 yaw=206.1
1 charge move=0,-0.22 yaw=206.86
1 charge move=0,-0.22 yaw=207.62
1 charge move=0,-0.22 yaw=208.38
1 charge move=0,-0.22 yaw=209.14
1 charge move=0,-0.22 yaw=209.9
1 charge move=0,-0.22 yaw=210.66
1 move=0,-0.22 yaw=211.42
1 move=0,-0.22 yaw=212.18
1 move=0,-0.22 yaw=212.94
1 move=0,-0.22 yaw=213.7
1 move=0,-0.22 yaw=214.46
1 move=0,-0.22 yaw=215.22
1 move=0,-0.22 yaw=215.98
1 move=0,-0.22 yaw=216.74
1 move=0,-0.22 yaw=217.5
1 charge move=0,-0.22 yaw=218.26
1 charge move=0,-0.22 yaw=219.02
1 charge move=0,-0.22 yaw=219.78
1 charge move=0,-0.22 yaw=220.54
1 charge move=0,-0.22 yaw=221.3
1 charge move=0,-0.22 yaw=222.06
1 charge move=0,-0.22 yaw=222.82
1 charge move=0,-0.22 yaw=223.58
1 charge move=0,-0.22 yaw=224.34
1 charge move=0,-0.22 yaw=225.1
1 charge move=0,-0.22 yaw=225.86
1 charge move=0,-0.22 yaw=226.62
1 charge move=0,-0.22 yaw=227.38
1 charge move=0,-0.22 yaw=228.14
1 charge move=0,-0.22 yaw=228.9
1 charge move=0,-0.22 yaw=229.66
1 charge move=0,-0.22 yaw=230.42
1 charge move=0,-0.22 yaw=231.18
1 charge move=0,-0.22 yaw=231.94
1 charge move=0,-0.22 yaw=232.7
1 charge move=0,-0.22 yaw=233.46
1 charge move=0,-0.22 yaw=234.22
1 charge move=0,-0.22 yaw=234.98
1 charge move=0,-0.22 yaw=235.74
1 charge move=0,-0.22 yaw=236.5
1 charge move=0,-0.22 yaw=237.26
1 charge move=0,-0.22 yaw=238.02
1 charge move=0,-0.22 yaw=238.78
1 charge move=0,-0.22 yaw=239.54
1 charge move=0,-0.22 yaw=240.3
1 charge move=0,-0.22 yaw=241.06
1 charge move=0,-0.22 yaw=241.82
1 charge move=0,-0.22 yaw=242.58
1 charge move=0,-0.22 yaw=243.34
1 charge move=0,-0.22 yaw=244.1
1 charge move=0,-0.22 yaw=244.86
1 charge move=0,-0.22 yaw=245.62
1 charge move=0,-0.22 yaw=246.38
1 charge move=0,-0.22 yaw=247.14
1 charge move=0,-0.22 yaw=247.9
1 charge move=0,-0.22 yaw=248.66
1 charge move=0,-0.22 yaw=249.42
1 charge move=0,-0.22 yaw=250.18
1 charge move=0,-0.22 yaw=250.94
1 charge move=0,-0.22 yaw=251.7
1 charge move=0,-0.22 yaw=252.46
1 charge move=0,-0.22 yaw=253.22
1 charge move=0,-0.22 yaw=253.98
1 charge move=0,-0.22 yaw=254.74
1 charge move=0,-0.22 yaw=255.5
1 charge move=0,-0.22 yaw=256.26
1 charge move=0,-0.22 yaw=257.02
1 charge move=0,-0.22 yaw=257.78
1 charge move=0,-0.22 yaw=258.54
1 charge move=0,-0.22 yaw=259.3
1 charge move=0,-0.22 yaw=260.06
1 charge move=0,-0.22 yaw=260.82
1 charge move=0,-0.22 yaw=261.58
1 charge move=0,-0.22 yaw=262.34
1 charge move=0,-0.22 yaw=263.1
1 charge move=0,-0.22 yaw=263.86
1 charge move=0,-0.22 yaw=264.62
1 charge move=0,-0.22 yaw=265.38
1 charge move=0,-0.22 yaw=266.14
1 charge move=0,-0.22 yaw=266.9
1 charge move=0,-0.22 yaw=267.66
1 charge move=0,-0.22 yaw=268.42
1 charge move=0,-0.22 yaw=269.18
1 charge move=0,-0.22 yaw=269.94
1 charge move=0,-0.22 yaw=270.7
1 charge move=0,-0.22 yaw=271.46
1 charge move=0,-0.22 yaw=272.22
1 charge move=0,-0.22 yaw=272.98
1 charge move=0,-0.22 yaw=273.74
1 charge move=0,-0.22 yaw=274.5
1 charge move=0,-0.22 yaw=275.26
1 charge move=0,-0.22 yaw=276.02
1 charge move=0,-0.22 yaw=276.78
1 charge move=0,-0.22 yaw=277.54
1 charge move=0,-0.22 yaw=278.3
1 charge move=0,-0.22 yaw=279.06
1 charge move=0,-0.22 yaw=279.82
1 charge move=0,-0.22 yaw=280.58
1 charge move=0,-0.22 yaw=281.34
1 charge move=0,-0.22 yaw=282.1
1 charge move=0,-0.22 yaw=282.86
1 charge move=0,-0.22 yaw=283.62
1 charge move=0,-0.22 yaw=284.38
1 charge move=0,-0.22 yaw=285.14
1 charge move=0,-0.22 yaw=285.9
1 charge move=0,-0.22 yaw=286.66
1 charge move=0,-0.22 yaw=287.42
1 charge move=0,-0.22 yaw=288.18
1 charge move=0,-0.22 yaw=288.94
1 charge move=0,-0.22 yaw=289.7
1 charge move=0,-0.22 yaw=290.46
1 charge move=0,-0.22 yaw=291.22
1 charge move=0,-0.22 yaw=291.98
1 charge move=0,-0.22 yaw=292.74
1 charge move=0,-0.22 yaw=293.5
1 charge move=0,-0.22 yaw=294.26
1 charge move=0,-0.22 yaw=295.02
1 charge move=0,-0.22 yaw=295.78
1 move=0,-0.22 yaw=296.54
1 move=0,-0.22 yaw=297.3
1 move=0,-0.22 yaw=298.06
1 move=0,-0.22 yaw=298.82
1 move=0,-0.22 yaw=299.58
1 move=0,-0.22 yaw=300.34
1 move=0,-0.22 yaw=301.1
1 move=0,-0.22 yaw=301.86
1 move=0,-0.22 yaw=302.62
1 charge move=0,-0.22 yaw=303.38
1 charge move=0,-0.22 yaw=304.14
1 charge move=0,-0.22 yaw=304.9
1 charge move=0,-0.22 yaw=305.66
1 charge move=0,-0.22 yaw=306.42
1 charge move=0,-0.22 yaw=307.18
2 move=0,-0.49 yaw=45 pitch=37.93
1 move=1,0.22 yaw=237.43 pitch=-90
14 plant move=-0.95,-0.63 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
3 plant move=0,1 yaw=47.42 pitch=-52.21
1 move=0,1 yaw=124.8 pitch=-18.16
1 move=0,1 yaw=125.29
1 move=0,1 yaw=125.78
1 move=0,1 yaw=126.27
1 move=0,1 yaw=126.76
1 move=0,1 yaw=127.25
1 move=0,1 yaw=127.74
1 move=0,1 yaw=128.23
1 move=0,1 yaw=128.72
1 move=0,1 yaw=129.21
1 move=0,1 yaw=129.7
1 move=0,1 yaw=130.19
1 move=0,1 yaw=130.68
1 move=0,1 yaw=131.17
1 move=0,1 yaw=131.66
1 move=0,1 yaw=132.15
1 move=0,1 yaw=132.64
1 move=0,1 yaw=133.13
1 move=0,1 yaw=133.62
1 move=0,1 yaw=134.11
1 move=0,1 yaw=134.6
1 move=0,1 yaw=135.09
1 move=0,1 yaw=135.58
1 move=0,1 yaw=136.07
1 move=0,1 yaw=136.56
1 move=0,1 yaw=137.05
1 move=0,1 yaw=137.54
1 move=0,1 yaw=138.03
1 move=0,1 yaw=138.52
1 move=0,1 yaw=139.01
1 move=0,1 yaw=139.5
1 move=0,1 yaw=139.99
1 move=0,1 yaw=140.48
1 move=0,1 yaw=140.97
1 move=0,1 yaw=141.46
1 move=0,1 yaw=141.95
1 move=0,1 yaw=142.44
1 move=0,1 yaw=142.93
1 move=0,1 yaw=143.42
1 move=0,1 yaw=143.91
1 move=0,1 yaw=144.4
1 move=0,1 yaw=144.89
1 move=0,1 yaw=145.38
1 move=0,1 yaw=145.87
1 move=0,1 yaw=146.36
1 move=0,1 yaw=146.85
1 move=0,1 yaw=147.34
1 move=0,1 yaw=147.83
1 move=0,1 yaw=148.32
1 move=0,1 yaw=148.81
1 move=0,1 yaw=149.3
1 move=0,1 yaw=149.79
1 move=0,1 yaw=150.28
1 move=0,1 yaw=150.77
1 move=0,1 yaw=151.26
1 move=0,1 yaw=151.75
1 move=0,1 yaw=152.24
1 move=0,1 yaw=152.73
1 move=0,1 yaw=153.22
1 move=0,1 yaw=153.71
1 move=0,1 yaw=154.2
1 move=0,1 yaw=154.69
1 move=0,1 yaw=155.18
1 move=0,1 yaw=155.67
1 move=0,1 yaw=156.16
1 move=0,1 yaw=156.65
1 move=0,1 yaw=157.14
1 move=0,1 yaw=157.63
1 move=0,1 yaw=158.12
1 move=0,1 yaw=158.61
1 move=0,1 yaw=159.1
1 move=0,1 yaw=159.59
1 move=0,1 yaw=160.08
1 move=0,1 yaw=160.57
1 move=0,1 yaw=161.06
1 move=0,1 yaw=161.55
1 move=0,1 yaw=162.04
1 move=0,1 yaw=162.53
1 move=0,1 yaw=163.02
1 move=0,1 yaw=163.51
1 move=0,1 yaw=164
1 move=0,1 yaw=164.49
1 move=0,1 yaw=164.98
1 move=0,1 yaw=165.47
1 move=0,1 yaw=165.96
1 move=0,1 yaw=166.45
1 move=0,1 yaw=166.94
1 move=0,1 yaw=167.43
1 move=0,1 yaw=167.92
1 move=0,1 yaw=168.41
1 move=0,1 yaw=168.9
1 move=0,1 yaw=169.39
1 move=0,1 yaw=169.88
1 move=0,1 yaw=170.37
1 move=0,1 yaw=170.86
1 move=0,1 yaw=171.35
1 move=0,1 yaw=171.84
1 move=0,1 yaw=172.33
1 move=0,1 yaw=172.82
1 move=0,1 yaw=173.31
1 move=0,1 yaw=173.8
1 move=0,1 yaw=174.29
1 move=0,1 yaw=174.78
1 move=0,1 yaw=175.27
1 move=0,1 yaw=175.76
1 move=0,1 yaw=176.25
1 move=0,1 yaw=176.74
1 move=0,1 yaw=177.23
1 move=0,1 yaw=177.72
1 move=0,1 yaw=178.21
1 move=0,1 yaw=178.7
1 move=0,1 yaw=179.19
1 move=0,1 yaw=179.68
1 move=0,1 yaw=180.17
1 move=0,1 yaw=180.66
1 move=0,1 yaw=181.15
1 move=0,1 yaw=181.64
1 move=0,1 yaw=182.13
1 move=0,1 yaw=182.62
1 move=0,1 yaw=183.11
1 move=0,1 yaw=183.6
1 move=0,1 yaw=184.09
1 move=0,1 yaw=184.58
1 move=0,1 yaw=185.07
1 move=0,1 yaw=185.56
1 move=0,1 yaw=186.05
1 move=0,1 yaw=186.54
1 move=0,1 yaw=187.03
1 move=0,1 yaw=187.52
1 move=0,1 yaw=188.01
1 move=0,1 yaw=188.5
1 move=0,1 yaw=188.99
1 move=0,1 yaw=189.48
1 move=0,1 yaw=189.97
1 move=0,1 yaw=190.46
1 move=0,1 yaw=190.95
1 move=0,1 yaw=191.44
1 move=0,1 yaw=191.93
1 move=0,1 yaw=192.42
1 move=0,1 yaw=192.91
1 move=0,1 yaw=193.4
1 move=0,1 yaw=193.89
1 move=0,1 yaw=194.38
1 move=0,1 yaw=194.87
1 move=0,1 yaw=195.36
1 move=0,1 yaw=195.85
1 move=0,1 yaw=196.34
1 move=0,1 yaw=196.83
1 move=0,1 yaw=197.32
1 move=0,1 yaw=197.81
1 move=0,1 yaw=198.3
1 move=0,1 yaw=198.79
1 move=0,1 yaw=199.28
1 move=0,1 yaw=199.77
1 move=0,1 yaw=200.26
1 move=0,1 yaw=200.75
1 move=0,1 yaw=201.24
1 move=0,1 yaw=201.73
1 move=0,1 yaw=202.22
1 move=0,1 yaw=202.71
1 move=0,1 yaw=203.2
1 move=0,1 yaw=203.69
1 move=0,1 yaw=204.18
1 move=0,1 yaw=204.67
1 move=0,1 yaw=205.16
1 move=0,1 yaw=205.65
1 move=0,1 yaw=206.14
1 move=0,1 yaw=206.63
1 move=0,1 yaw=207.12
1 move=0,1 yaw=207.61
1 move=0,1 yaw=208.1
1 move=0,1 yaw=208.59
1 move=0,1 yaw=209.08
1 move=0,1 yaw=209.57
1 move=0,1 yaw=210.06
1 move=0,1 yaw=210.55
1 move=0,1 yaw=211.04
1 move=0,1 yaw=211.53
1 move=0,1 yaw=212.02
1 move=0,1 yaw=212.51
1 move=0,1 yaw=213
1 move=0,1 yaw=213.49
1 move=0,1 yaw=213.98
1 move=0,1 yaw=214.47
1 move=0,1 yaw=214.96
1 move=0,1 yaw=215.45
1 move=0,1 yaw=215.94
1 move=0,1 yaw=216.43
1 move=0,1 yaw=216.92
1 move=0,1 yaw=217.41
1 move=0,1 yaw=217.9
1 move=0,1 yaw=218.39
1 move=0,1 yaw=218.88
1 move=0,1 yaw=219.37
1 move=0,1 yaw=219.86
1 move=0,1 yaw=220.35
1 move=0,1 yaw=220.84
1 move=0,1 yaw=221.33
1 move=0,1 yaw=221.82
1 move=0,1 yaw=222.31
1 move=0,1 yaw=222.8
1 move=0,1 yaw=223.29
1 move=0,1 yaw=223.78
1 move=0,1 yaw=224.27
1 charge move=1,0.27 yaw=223.66 pitch=0
1 charge move=1,0.27 yaw=222.72
1 charge move=1,0.27 yaw=221.78
1 move=1,0.27 yaw=220.84
1 move=1,0.27 yaw=219.9
1 move=1,0.27 yaw=218.96
1 move=1,0.27 yaw=218.02
1 move=1,0.27 yaw=217.08
1 move=1,0.27 yaw=216.14
1 move=1,0.27 yaw=215.2
1 move=1,0.27 yaw=214.26
1 move=1,0.27 yaw=213.32
1 move=1,0.27 yaw=212.38
1 charge move=1,0.27 yaw=211.44
1 charge move=1,0.27 yaw=210.5
1 charge move=1,0.27 yaw=209.56
1 charge move=1,0.27 yaw=208.62
1 charge move=1,0.27 yaw=207.68
1 charge move=1,0.27 yaw=206.74
1 charge move=1,0.27 yaw=205.8
1 charge move=1,0.27 yaw=204.86
67 charge move=-0.64,1 yaw=157.53 pitch=46.33
10 move=-0.64,1
58 charge move=-0.64,1
141 charge plant move=0,1 yaw=75.86 pitch=40.48
8 plant move=0,1
4 move=0,0.76 yaw=80.11 pitch=0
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
2 charge move=0,1 yaw=51.44 pitch=0
151 move=0,-1 yaw=25.04 pitch=36.11
23 charge plant move=0,1 yaw=90 pitch=0
8 plant move=0,1
35 charge move=0,1 yaw=324.49 pitch=-32.14
10 move=0,1
108 charge move=0,1
9 move=0,1
8 charge move=0,1
165 charge move=0.25,1 yaw=155.7 pitch=56.1
8 move=0.25,1
76 charge move=0.25,1
1 grab move=0.95,-1 yaw=173.39 pitch=17.94
1 grab move=0.95,-1 yaw=172.39
1 grab move=0.95,-1 yaw=171.39
1 grab move=0.95,-1 yaw=170.39
1 grab move=0.95,-1 yaw=169.39
1 grab move=0.95,-1 yaw=168.39
1 grab move=0.95,-1 yaw=167.39
1 grab move=0.95,-1 yaw=166.39
1 grab move=0.95,-1 yaw=165.39
1 grab move=0.95,-1 yaw=164.39
1 grab move=0.95,-1 yaw=163.39
1 grab move=0.95,-1 yaw=162.39
1 grab move=0.95,-1 yaw=161.39
1 grab move=0.95,-1 yaw=160.39
1 grab move=0.95,-1 yaw=159.39
1 grab move=0.95,-1 yaw=158.39
1 grab move=0.95,-1 yaw=157.39
1 grab move=0.95,-1 yaw=156.39
1 grab move=0.95,-1 yaw=155.39
1 grab move=0.95,-1 yaw=154.39
1 grab move=0.95,-1 yaw=153.39
1 grab move=0.95,-1 yaw=152.39
1 grab move=0.95,-1 yaw=151.39
1 grab move=0.95,-1 yaw=150.39
1 grab move=0.95,-1 yaw=149.39
1 grab move=0.95,-1 yaw=148.39
1 grab move=0.95,-1 yaw=147.39
1 grab move=0.95,-1 yaw=146.39
1 grab move=0.95,-1 yaw=145.39
1 grab move=0.95,-1 yaw=144.39
1 grab move=0.95,-1 yaw=143.39
1 grab move=0.95,-1 yaw=142.39
1 grab move=0.95,-1 yaw=141.39
1 grab move=0.95,-1 yaw=140.39
1 grab move=0.95,-1 yaw=139.39
1 grab move=0.95,-1 yaw=138.39
1 grab move=0.95,-1 yaw=137.39
1 grab move=0.95,-1 yaw=136.39
1 grab move=0.95,-1 yaw=135.39
1 grab move=0.95,-1 yaw=134.39
1 grab move=0.95,-1 yaw=133.39
1 grab move=0.95,-1 yaw=132.39
1 grab move=0.95,-1 yaw=131.39
1 grab move=0.95,-1 yaw=130.39
1 grab move=0.95,-1 yaw=129.39
1 grab move=0.95,-1 yaw=128.39
1 grab move=0.95,-1 yaw=127.39
1 grab move=0.95,-1 yaw=126.39
1 grab move=0.95,-1 yaw=125.39
1 grab move=0.95,-1 yaw=124.39
1 grab move=0.95,-1 yaw=123.39
1 grab move=0.95,-1 yaw=122.39
1 grab move=0.95,-1 yaw=121.39
1 grab move=0.95,-1 yaw=120.39
1 grab move=0.95,-1 yaw=119.39
1 grab move=0.95,-1 yaw=118.39
1 grab move=0.95,-1 yaw=117.39
1 grab move=0.95,-1 yaw=116.39
1 grab move=0.95,-1 yaw=115.39
1 grab move=0.95,-1 yaw=114.39
1 grab move=0.95,-1 yaw=113.39
1 grab move=0.95,-1 yaw=112.39
1 grab move=0.95,-1 yaw=111.39
1 grab move=0.95,-1 yaw=110.39
1 grab move=0.95,-1 yaw=109.39
1 grab move=0.95,-1 yaw=108.39
1 grab move=0.95,-1 yaw=107.39
1 grab move=0.95,-1 yaw=106.39
1 grab move=0.95,-1 yaw=105.39
1 grab move=0.95,-1 yaw=104.39
1 grab move=0.95,-1 yaw=103.39
1 grab move=0.95,-1 yaw=102.39
1 grab move=0.95,-1 yaw=101.39
1 grab move=0.95,-1 yaw=100.39
1 grab move=0.95,-1 yaw=99.39
1 grab move=0.95,-1 yaw=98.39
1 grab move=0.95,-1 yaw=97.39
1 grab move=0.95,-1 yaw=96.39
1 grab move=0.95,-1 yaw=95.39
1 grab move=0.95,-1 yaw=94.39
1 grab move=0.95,-1 yaw=93.39
1 grab move=0.95,-1 yaw=92.39
1 grab move=0.95,-1 yaw=91.39
1 grab move=0.95,-1 yaw=90.39
1 grab move=0.95,-1 yaw=89.39
1 grab move=0.95,-1 yaw=88.39
1 grab move=0.95,-1 yaw=87.39
1 grab move=0.95,-1 yaw=86.39
1 grab move=0.95,-1 yaw=85.39
1 grab move=0.95,-1 yaw=84.39
1 grab move=0.95,-1 yaw=83.39
1 grab move=0.95,-1 yaw=82.39
1 grab move=0.95,-1 yaw=81.39
1 grab move=0.95,-1 yaw=80.39
1 grab move=0.95,-1 yaw=79.39
1 grab move=0.95,-1 yaw=78.39
1 grab move=0.95,-1 yaw=77.39
1 grab move=0.95,-1 yaw=76.39
1 grab move=0.95,-1 yaw=75.39
1 grab move=0.95,-1 yaw=74.39
1 grab move=0.95,-1 yaw=73.39
1 grab move=0.95,-1 yaw=72.39
1 grab move=0.95,-1 yaw=71.39
1 grab move=0.95,-1 yaw=70.39
1 grab move=0.95,-1 yaw=69.39
1 grab move=0.95,-1 yaw=68.39
1 grab move=0.95,-1 yaw=67.39
1 grab move=0.95,-1 yaw=66.39
1 grab move=0.95,-1 yaw=65.39
1 grab move=0.95,-1 yaw=64.39
1 grab move=0.95,-1 yaw=63.39
1 grab move=0.95,-1 yaw=62.39
1 grab move=0.95,-1 yaw=61.39
1 grab move=0.95,-1 yaw=60.39
1 grab move=0.95,-1 yaw=59.39
1 grab move=0.95,-1 yaw=58.39
1 grab move=0.95,-1 yaw=57.39
1 grab move=0.95,-1 yaw=56.39
1 grab move=0.95,-1 yaw=55.39
1 grab move=0.95,-1 yaw=54.39
1 grab move=0.95,-1 yaw=53.39
1 grab move=0.95,-1 yaw=52.39
1 grab move=0.95,-1 yaw=51.39
1 grab move=0.95,-1 yaw=50.39
1 grab move=0.95,-1 yaw=49.39
1 grab move=0.95,-1 yaw=48.39
1 grab move=0.95,-1 yaw=47.39
1 grab move=0.95,-1 yaw=46.39
1 grab move=0.95,-1 yaw=45.39
1 grab move=0.95,-1 yaw=44.39
1 grab move=0.95,-1 yaw=43.39
1 grab move=0.95,-1 yaw=42.39
1 grab move=0.95,-1 yaw=41.39
1 grab move=0.95,-1 yaw=40.39
1 grab move=0.95,-1 yaw=39.39
1 grab move=0.95,-1 yaw=38.39
1 grab move=0.95,-1 yaw=37.39
1 grab move=0.95,-1 yaw=36.39
1 grab move=0.95,-1 yaw=35.39
1 grab move=0.95,-1 yaw=34.39
1 grab move=0.95,-1 yaw=33.39
1 grab move=0.95,-1 yaw=32.39
1 grab move=0.95,-1 yaw=31.39
1 grab move=0.95,-1 yaw=30.39
1 grab move=0.95,-1 yaw=29.39
1 grab move=0.95,-1 yaw=28.39
1 grab move=0.95,-1 yaw=27.39
1 grab move=0.95,-1 yaw=26.39
1 grab move=0.95,-1 yaw=25.39
1 grab move=0.95,-1 yaw=24.39
1 grab move=0.95,-1 yaw=23.39
1 grab move=0.95,-1 yaw=22.39
1 grab move=0.95,-1 yaw=21.39
1 grab move=0.95,-1 yaw=20.39
1 grab move=0.95,-1 yaw=19.39
1 grab move=0.95,-1 yaw=18.39
1 grab move=0.95,-1 yaw=17.39
1 grab move=0.95,-1 yaw=16.39
1 grab move=0.95,-1 yaw=15.39
1 grab move=0.95,-1 yaw=14.39
1 grab move=0.95,-1 yaw=13.39
1 grab move=0.95,-1 yaw=12.39
1 grab move=0.95,-1 yaw=11.39
1 grab move=0.95,-1 yaw=10.39
1 grab move=0.95,-1 yaw=9.39
1 grab move=0.95,-1 yaw=8.39
1 grab move=0.95,-1 yaw=7.39
1 grab move=0.95,-1 yaw=6.39
1 grab move=0.95,-1 yaw=5.39
1 grab move=0.95,-1 yaw=4.39
1 grab move=0.95,-1 yaw=3.39
1 grab move=0.95,-1 yaw=2.39
1 grab move=0.95,-1 yaw=1.39
1 grab move=0.95,-1 yaw=0.39
1 grab move=0.95,-1 yaw=359.39
1 grab move=0.95,-1 yaw=358.39
1 grab move=0.95,-1 yaw=357.39
1 grab move=0.95,-1 yaw=356.39
1 grab move=0.95,-1 yaw=355.39
1 grab move=0.95,-1 yaw=354.39
1 grab move=0.95,-1 yaw=353.39
1 grab move=0.95,-1 yaw=352.39
1 grab move=0.95,-1 yaw=351.39
1 grab move=0.95,-1 yaw=350.39
1 grab move=0.95,-1 yaw=349.39
1 grab move=0.95,-1 yaw=348.39
1 grab move=0.95,-1 yaw=347.39
1 grab move=0.95,-1 yaw=346.39
1 grab move=0.95,-1 yaw=345.39
1 grab move=0.95,-1 yaw=344.39
1 grab move=0.95,-1 yaw=343.39
1 grab move=0.95,-1 yaw=342.39
1 grab move=0.95,-1 yaw=341.39
1 grab move=0.95,-1 yaw=340.39
1 grab move=0.95,-1 yaw=339.39
1 grab move=0.95,-1 yaw=338.39
1 grab move=0.95,-1 yaw=337.39
1 grab move=0.95,-1 yaw=336.39
1 grab move=0.95,-1 yaw=335.39
1 grab move=0.95,-1 yaw=334.39
1 grab move=0.95,-1 yaw=333.39
1 grab move=0.95,-1 yaw=332.39
1 grab move=0.95,-1 yaw=331.39
1 grab move=0.95,-1 yaw=330.39
1 grab move=0.95,-1 yaw=329.39
1 grab move=0.95,-1 yaw=328.39
1 grab move=0.95,-1 yaw=327.39
1 grab move=0.95,-1 yaw=326.39
1 grab move=0.95,-1 yaw=325.39
1 grab move=0.95,-1 yaw=324.39
1 grab move=0.95,-1 yaw=323.39
1 grab move=0.95,-1 yaw=322.39
1 grab move=0.95,-1 yaw=321.39
1 grab move=0.95,-1 yaw=320.39
1 grab move=0.95,-1 yaw=319.39
1 grab move=0.95,-1 yaw=318.39
1 grab move=0.95,-1 yaw=317.39
1 grab move=0.95,-1 yaw=316.39
1 grab move=0.95,-1 yaw=315.39
1 grab move=0.95,-1 yaw=314.39
1 grab move=0.95,-1 yaw=313.39
1 grab move=0.95,-1 yaw=312.39
1 grab move=0.95,-1 yaw=311.39
1 grab move=0.95,-1 yaw=310.39
1 grab move=0.95,-1 yaw=309.39
1 grab move=0.95,-1 yaw=308.39
1 plant move=-0.42,-0.57 yaw=90 pitch=0
1 plant move=-0.42,-0.57 yaw=87.26
1 plant move=-0.42,-0.57 yaw=84.52
1 plant move=-0.42,-0.57 yaw=81.78
1 plant move=-0.42,-0.57 yaw=79.04
1 plant move=-0.42,-0.57 yaw=76.3
1 plant move=-0.42,-0.57 yaw=73.56
1 plant move=-0.42,-0.57 yaw=70.82
1 plant move=-0.42,-0.57 yaw=68.08
1 plant move=-0.42,-0.57 yaw=65.34
1 plant move=-0.42,-0.57 yaw=62.6
1 plant move=-0.42,-0.57 yaw=59.86
1 plant move=-0.42,-0.57 yaw=57.12
1 plant move=-0.42,-0.57 yaw=54.38
1 plant move=-0.42,-0.57 yaw=51.64
1 plant move=-0.42,-0.57 yaw=48.9
1 plant move=-0.42,-0.57 yaw=46.16
1 plant move=-0.42,-0.57 yaw=43.42
1 plant move=-0.42,-0.57 yaw=40.68
1 plant move=-0.42,-0.57 yaw=37.94
1 plant move=-0.42,-0.57 yaw=35.2
1 plant move=-0.42,-0.57 yaw=32.46
1 plant move=-0.42,-0.57 yaw=29.72
1 plant move=-0.42,-0.57 yaw=26.98
1 plant move=-0.42,-0.57 yaw=24.24
1 plant move=-0.42,-0.57 yaw=21.5
1 plant move=-0.42,-0.57 yaw=18.76
1 plant move=-0.42,-0.57 yaw=16.02
1 plant move=-0.42,-0.57 yaw=13.28
1 plant move=-0.42,-0.57 yaw=10.54
1 plant move=-0.42,-0.57 yaw=7.8
1 plant move=-0.42,-0.57 yaw=5.06
1 plant move=-0.42,-0.57 yaw=2.32
1 plant move=-0.42,-0.57 yaw=359.58
1 plant move=-0.42,-0.57 yaw=356.84
1 plant move=-0.42,-0.57 yaw=354.1
1 plant move=-0.42,-0.57 yaw=351.36
1 plant move=-0.42,-0.57 yaw=348.62
1 plant move=-0.42,-0.57 yaw=345.88
1 plant move=-0.42,-0.57 yaw=343.14
1 plant move=-0.42,-0.57 yaw=340.4
1 plant move=-0.42,-0.57 yaw=337.66
1 plant move=-0.42,-0.57 yaw=334.92
1 plant move=-0.42,-0.57 yaw=332.18
1 plant move=-0.42,-0.57 yaw=329.44
1 plant move=-0.42,-0.57 yaw=326.7
1 plant move=-0.42,-0.57 yaw=323.96
1 plant move=-0.42,-0.57 yaw=321.22
1 plant move=-0.42,-0.57 yaw=318.48
1 plant move=-0.42,-0.57 yaw=315.74
1 plant move=-0.42,-0.57 yaw=313
1 plant move=-0.42,-0.57 yaw=310.26
1 plant move=-0.42,-0.57 yaw=307.52
1 plant move=-0.42,-0.57 yaw=304.78
1 plant move=-0.42,-0.57 yaw=302.04
1 plant move=-0.42,-0.57 yaw=299.3
1 plant move=-0.42,-0.57 yaw=296.56
1 plant move=-0.42,-0.57 yaw=293.82
1 plant move=-0.42,-0.57 yaw=291.08
1 plant move=-0.42,-0.57 yaw=288.34
1 plant move=-0.42,-0.57 yaw=285.6
1 plant move=-0.42,-0.57 yaw=282.86
1 plant move=-0.42,-0.57 yaw=280.12
1 plant move=-0.42,-0.57 yaw=277.38
1 plant move=-0.42,-0.57 yaw=274.64
1 plant move=-0.42,-0.57 yaw=271.9
1 plant move=-0.42,-0.57 yaw=269.16
1 plant move=-0.42,-0.57 yaw=266.42
1 plant move=-0.42,-0.57 yaw=263.68
1 plant move=-0.42,-0.57 yaw=260.94
1 plant move=-0.42,-0.57 yaw=258.2
1 plant move=-0.42,-0.57 yaw=255.46
1 plant move=-0.42,-0.57 yaw=252.72
1 plant move=-0.42,-0.57 yaw=249.98
1 plant move=-0.42,-0.57 yaw=247.24
1 plant move=-0.42,-0.57 yaw=244.5
1 plant move=-0.42,-0.57 yaw=241.76
1 plant move=-0.42,-0.57 yaw=239.02
1 plant move=-0.42,-0.57 yaw=236.28
1 plant move=-0.42,-0.57 yaw=233.54
1 plant move=-0.42,-0.57 yaw=230.8
1 plant move=-0.42,-0.57 yaw=228.06
1 plant move=-0.42,-0.57 yaw=225.32
1 plant move=-0.42,-0.57 yaw=222.58
1 plant move=-0.42,-0.57 yaw=219.84
1 plant move=-0.42,-0.57 yaw=217.1
1 plant move=-0.42,-0.57 yaw=214.36
1 plant move=-0.42,-0.57 yaw=211.62
1 plant move=-0.42,-0.57 yaw=208.88
1 plant move=-0.42,-0.57 yaw=206.14
1 plant move=-0.42,-0.57 yaw=203.4
1 plant move=-0.42,-0.57 yaw=200.66
1 plant move=-0.42,-0.57 yaw=197.92
1 plant move=-0.42,-0.57 yaw=195.18
1 plant move=-0.42,-0.57 yaw=192.44
1 plant move=-0.42,-0.57 yaw=189.7
1 plant move=-0.42,-0.57 yaw=186.96
1 plant move=-0.42,-0.57 yaw=184.22
1 plant move=-0.42,-0.57 yaw=181.48
1 plant move=-0.42,-0.57 yaw=178.74
1 plant move=-0.42,-0.57 yaw=176
1 plant move=-0.42,-0.57 yaw=173.26
1 plant move=-0.42,-0.57 yaw=170.52
1 plant move=-0.42,-0.57 yaw=167.78
1 plant move=-0.42,-0.57 yaw=165.04
1 plant move=-0.42,-0.57 yaw=162.3
1 plant move=-0.42,-0.57 yaw=159.56
1 plant move=-0.42,-0.57 yaw=156.82
1 plant move=-0.42,-0.57 yaw=154.08
1 plant move=-0.42,-0.57 yaw=151.34
1 plant move=-0.42,-0.57 yaw=148.6
1 plant move=-0.42,-0.57 yaw=145.86
1 plant move=-0.42,-0.57 yaw=143.12
1 plant move=-0.42,-0.57 yaw=140.38
1 plant move=-0.42,-0.57 yaw=137.64
1 plant move=-0.42,-0.57 yaw=134.9
1 plant move=-0.42,-0.57 yaw=132.16
1 plant move=-0.42,-0.57 yaw=129.42
1 plant move=-0.42,-0.57 yaw=126.68
1 plant move=-0.42,-0.57 yaw=123.94
1 plant move=-0.42,-0.57 yaw=121.2
1 plant move=-0.42,-0.57 yaw=118.46
1 plant move=-0.42,-0.57 yaw=115.72
1 plant move=-0.42,-0.57 yaw=112.98
1 plant move=-0.42,-0.57 yaw=110.24
1 plant move=-0.42,-0.57 yaw=107.5
1 plant move=-0.42,-0.57 yaw=104.76
1 plant move=-0.42,-0.57 yaw=102.02
1 plant move=-0.42,-0.57 yaw=99.28
1 plant move=-0.42,-0.57 yaw=96.54
1 plant move=-0.42,-0.57 yaw=93.8
1 plant move=-0.42,-0.57 yaw=91.06
1 plant move=-0.42,-0.57 yaw=88.32
1 plant move=-0.42,-0.57 yaw=85.58
1 plant move=-0.42,-0.57 yaw=82.84
1 plant move=-0.42,-0.57 yaw=80.1
1 plant move=-0.42,-0.57 yaw=77.36
1 plant move=-0.42,-0.57 yaw=74.62
1 plant move=-0.42,-0.57 yaw=71.88
1 plant move=-0.42,-0.57 yaw=69.14
1 plant move=-0.42,-0.57 yaw=66.4
1 plant move=-0.42,-0.57 yaw=63.66
1 plant move=-0.42,-0.57 yaw=60.92
1 plant move=-0.42,-0.57 yaw=58.18
1 plant move=-0.42,-0.57 yaw=55.44
1 plant move=-0.42,-0.57 yaw=52.7
1 plant move=-0.42,-0.57 yaw=49.96
1 plant move=-0.42,-0.57 yaw=47.22
1 plant move=-0.42,-0.57 yaw=44.48
1 plant move=-0.42,-0.57 yaw=41.74
1 plant move=-0.42,-0.57 yaw=39
1 plant move=-0.42,-0.57 yaw=36.26
1 plant move=-0.42,-0.57 yaw=33.52
1 plant move=-0.42,-0.57 yaw=30.78
1 plant move=-0.42,-0.57 yaw=28.04
1 plant move=-0.42,-0.57 yaw=25.3
1 plant move=-0.42,-0.57 yaw=22.56
1 plant move=-0.42,-0.57 yaw=19.82
1 plant move=-0.42,-0.57 yaw=17.08
1 plant move=-0.42,-0.57 yaw=14.34
1 plant move=-0.42,-0.57 yaw=11.6
1 plant move=-0.42,-0.57 yaw=8.86
1 plant move=-0.42,-0.57 yaw=6.12
1 plant move=-0.42,-0.57 yaw=3.38
1 plant move=-0.42,-0.57 yaw=0.64
1 plant move=-0.42,-0.57 yaw=357.9
1 plant move=-0.42,-0.57 yaw=355.16
1 plant move=-0.42,-0.57 yaw=352.42
1 plant move=-0.42,-0.57 yaw=349.68
1 plant move=-0.42,-0.57 yaw=346.94
1 plant move=-0.42,-0.57 yaw=344.2
1 plant move=-0.42,-0.57 yaw=341.46
1 plant move=-0.42,-0.57 yaw=338.72
1 plant move=-0.42,-0.57 yaw=335.98
1 plant move=-0.42,-0.57 yaw=333.24
1 plant move=-0.42,-0.57 yaw=330.5
1 plant move=-0.42,-0.57 yaw=327.76
1 plant move=-0.42,-0.57 yaw=325.02
1 plant move=-0.42,-0.57 yaw=322.28
1 plant move=-0.42,-0.57 yaw=319.54
1 plant move=-0.42,-0.57 yaw=316.8
1 move=0.19,1 yaw=135 pitch=-62.72
1 move=0.19,1 yaw=140.54
1 move=0.19,1 yaw=146.08
1 move=0.19,1 yaw=151.62
1 move=0.19,1 yaw=157.16
1 charge move=0.19,1 yaw=162.7
1 charge move=0.19,1 yaw=168.24
1 charge move=0.19,1 yaw=173.78
1 charge move=0.19,1 yaw=179.32
1 charge move=0.19,1 yaw=184.86
1 charge move=0.19,1 yaw=190.4
1 charge move=0.19,1 yaw=195.94
1 charge move=0.19,1 yaw=201.48
1 charge move=0.19,1 yaw=207.02
1 charge move=0.19,1 yaw=212.56
1 charge move=0.19,1 yaw=218.1
1 charge move=0.19,1 yaw=223.64
1 charge move=0.19,1 yaw=229.18
1 charge move=0.19,1 yaw=234.72
1 charge move=0.19,1 yaw=240.26
1 charge move=0.19,1 yaw=245.8
1 charge move=0.19,1 yaw=251.34
1 charge move=0.19,1 yaw=256.88
1 charge move=0.19,1 yaw=262.42
1 charge move=0.19,1 yaw=267.96
1 charge move=0.19,1 yaw=273.5
1 charge move=0.19,1 yaw=279.04
1 charge move=0.19,1 yaw=284.58
1 charge move=0.19,1 yaw=290.12
1 charge move=0.19,1 yaw=295.66
1 charge move=0.19,1 yaw=301.2
1 charge move=0.19,1 yaw=306.74
1 charge move=0.19,1 yaw=312.28
1 charge move=0.19,1 yaw=317.82
1 charge move=0.19,1 yaw=323.36
1 charge move=0.19,1 yaw=328.9
1 charge move=0.19,1 yaw=334.44
1 charge move=0.19,1 yaw=339.98
1 charge move=0.19,1 yaw=345.52
1 charge move=0.19,1 yaw=351.06
1 charge move=0.19,1 yaw=356.6
1 charge move=0.19,1 yaw=2.14
1 charge move=0.19,1 yaw=7.68
1 charge move=0.19,1 yaw=13.22
1 charge move=0.19,1 yaw=18.76
1 charge move=0.19,1 yaw=24.3
1 charge move=0.19,1 yaw=29.84
1 charge move=0.19,1 yaw=35.38
1 charge move=0.19,1 yaw=40.92
1 charge move=0.19,1 yaw=46.46
1 charge move=0.19,1 yaw=52
1 charge move=0.19,1 yaw=57.54
1 charge move=0.19,1 yaw=63.08
1 charge move=0.19,1 yaw=68.62
1 charge move=0.19,1 yaw=74.16
1 charge move=0.19,1 yaw=79.7
1 charge move=0.19,1 yaw=85.24
1 charge move=0.19,1 yaw=90.78
1 charge move=0.19,1 yaw=96.32
1 charge move=0.19,1 yaw=101.86
1 charge move=0.19,1 yaw=107.4
1 charge move=0.19,1 yaw=112.94
1 charge move=0.19,1 yaw=118.48
1 charge move=0.19,1 yaw=124.02
1 charge move=0.19,1 yaw=129.56
1 charge move=0.19,1 yaw=135.1
1 charge move=0.19,1 yaw=140.64
1 charge move=0.19,1 yaw=146.18
1 charge move=0.19,1 yaw=151.72
1 charge move=0.19,1 yaw=157.26
1 charge move=0.19,1 yaw=162.8
1 move=0.19,1 yaw=168.34
1 move=0.19,1 yaw=173.88
1 move=0.19,1 yaw=179.42
1 move=0.19,1 yaw=184.96
1 move=0.19,1 yaw=190.5
1 move=0.19,1 yaw=196.04
1 move=0.19,1 yaw=201.58
1 move=0.19,1 yaw=207.12
1 move=0.19,1 yaw=212.66
1 move=0.19,1 yaw=218.2
1 charge move=0.19,1 yaw=223.74
1 charge move=0.19,1 yaw=229.28
1 charge move=0.19,1 yaw=234.82
1 charge move=0.19,1 yaw=240.36
1 charge move=0.19,1 yaw=245.9
1 charge move=0.19,1 yaw=251.44
1 charge move=0.19,1 yaw=256.98
1 charge move=0.19,1 yaw=262.52
1 charge move=0.19,1 yaw=268.06
1 charge move=0.19,1 yaw=273.6
1 charge move=0.19,1 yaw=279.14
1 charge move=0.19,1 yaw=284.68
1 charge move=0.19,1 yaw=290.22
1 charge move=0.19,1 yaw=295.76
1 charge move=0.19,1 yaw=301.3
1 charge move=0.19,1 yaw=306.84
1 charge move=0.19,1 yaw=312.38
1 charge move=0.19,1 yaw=317.92
1 charge move=0.19,1 yaw=323.46
1 charge move=0.19,1 yaw=329
1 charge move=0.19,1 yaw=334.54
1 charge move=0.19,1 yaw=340.08
1 charge move=0.19,1 yaw=345.62
1 charge move=0.19,1 yaw=351.16
1 charge move=0.19,1 yaw=356.7
1 charge move=0.19,1 yaw=2.24
1 charge move=0.19,1 yaw=7.78
1 charge move=0.19,1 yaw=13.32
1 charge move=0.19,1 yaw=18.86
1 charge move=0.19,1 yaw=24.4
1 charge move=0.19,1 yaw=29.94
1 charge move=0.19,1 yaw=35.48
1 charge move=0.19,1 yaw=41.02
1 charge move=0.19,1 yaw=46.56
1 charge move=0.19,1 yaw=52.1
1 charge move=0.19,1 yaw=57.64
1 charge move=0.19,1 yaw=63.18
1 charge move=0.19,1 yaw=68.72
1 charge move=0.19,1 yaw=74.26
1 charge move=0.19,1 yaw=79.8
1 charge move=0.19,1 yaw=85.34
1 charge move=0.19,1 yaw=90.88
1 charge move=0.19,1 yaw=96.42
1 charge move=0.19,1 yaw=101.96
1 charge move=0.19,1 yaw=107.5
1 charge move=0.19,1 yaw=113.04
1 charge move=0.19,1 yaw=118.58
1 charge move=0.19,1 yaw=124.12
1 charge move=0.19,1 yaw=129.66
1 charge move=0.19,1 yaw=135.2
1 charge move=0.19,1 yaw=140.74
1 charge move=0.19,1 yaw=146.28
1 charge move=0.19,1 yaw=151.82
1 charge move=0.19,1 yaw=157.36
1 charge move=0.19,1 yaw=162.9
1 charge move=0.19,1 yaw=168.44
1 charge move=0.19,1 yaw=173.98
1 charge move=0.19,1 yaw=179.52
1 charge move=0.19,1 yaw=185.06
1 charge move=0.19,1 yaw=190.6
1 charge move=0.19,1 yaw=196.14
1 charge move=0.19,1 yaw=201.68
1 charge move=0.19,1 yaw=207.22
1 charge move=0.19,1 yaw=212.76
1 charge move=0.19,1 yaw=218.3
1 charge move=0.19,1 yaw=223.84
1 charge move=0.19,1 yaw=229.38
1 charge move=0.19,1 yaw=234.92
1 charge move=0.19,1 yaw=240.46
1 charge move=0.19,1 yaw=246
1 charge move=0.19,1 yaw=251.54
1 charge move=0.19,1 yaw=257.08
1 charge move=0.19,1 yaw=262.62
1 charge move=0.19,1 yaw=268.16
1 charge move=0.19,1 yaw=273.7
1 charge move=0.19,1 yaw=279.24
64 charge move=0,1 yaw=82.99 pitch=0
9 move=0,1
14 charge move=0,1
1 charge move=1,1 yaw=209.21 pitch=22.41
1 charge move=1,1 yaw=205.23
1 charge move=1,1 yaw=201.25
1 charge move=1,1 yaw=197.27
1 charge move=1,1 yaw=193.29
1 charge move=1,1 yaw=189.31
1 charge move=1,1 yaw=185.33
1 charge move=1,1 yaw=181.35
1 charge move=1,1 yaw=177.37
1 charge move=1,1 yaw=173.39
1 charge move=1,1 yaw=169.41
1 charge move=1,1 yaw=165.43
1 charge move=1,1 yaw=161.45
1 plant move=-0.83,-0.18 yaw=196.89 pitch=0
1 plant move=-0.83,-0.18 yaw=192.91
1 plant move=-0.83,-0.18 yaw=188.93
1 plant move=-0.83,-0.18 yaw=184.95
1 plant move=-0.83,-0.18 yaw=180.97
1 plant move=-0.83,-0.18 yaw=176.99
1 charge move=0,1 yaw=135 pitch=33.17
1 charge move=0,1 yaw=131.02
1 charge move=0,1 yaw=127.04
1 charge move=0,1 yaw=123.06
1 charge move=0,1 yaw=119.08
1 charge move=0,1 yaw=115.1
1 charge move=0,1 yaw=111.12
1 charge move=0,1 yaw=107.14
1 charge move=0,1 yaw=103.16
1 grab move=0,1 yaw=343.29 pitch=86.55
1 grab move=0,1 yaw=339.31
1 charge move=1,-0.74 yaw=16.7 pitch=0
1 charge move=-0.83,1 yaw=107.85
1 move=1,1 yaw=333.92
1 move=1,1 yaw=329.94
1 charge grab plant move=0,1 yaw=270
1 charge grab plant move=0,1 yaw=266.02
1 charge move=-0.43,1 yaw=165.7
1 charge move=-0.43,1 yaw=161.72
1 charge move=-0.43,1 yaw=157.74
1 charge move=-0.43,1 yaw=153.76
1 charge move=-0.43,1 yaw=149.78
1 charge move=-0.43,1 yaw=145.8
1 charge move=-0.43,1 yaw=141.82
1 charge move=-0.43,1 yaw=137.84
1 charge move=-0.43,1 yaw=133.86
1 charge move=-0.43,1 yaw=129.88
1 charge move=-0.43,1 yaw=125.9
1 charge move=-0.43,1 yaw=121.92
1 charge move=-0.43,1 yaw=117.94
1 charge move=-0.43,1 yaw=113.96
1 charge move=-0.43,1 yaw=109.98
1 charge move=-0.43,1 yaw=106
1 charge grab plant move=-0.73,1 yaw=53.47
1 charge grab plant move=-0.73,1 yaw=49.49
1 charge move=0,1 yaw=270 pitch=30.83
1 charge move=0,1 yaw=266.02
1 charge move=0,1 yaw=262.04
1 charge move=0,1 yaw=258.06
1 charge move=0,1 yaw=254.08
1 charge move=0,1 yaw=250.1
1 move=0,1 yaw=270 pitch=-42.59
1 move=0,1 yaw=266.02
1 charge grab plant move=0,1 yaw=0 pitch=69.29
1 charge grab plant move=0,1 yaw=356.02
1 charge grab plant move=0,1 yaw=301.76 pitch=0
1 charge grab plant move=0,1 yaw=297.78
1 charge grab plant move=0,1 yaw=293.8
1 charge grab plant move=0,1 yaw=289.82
1 charge grab plant move=0,1 yaw=285.84
1 charge grab plant move=0,1 yaw=281.86
1 charge grab plant move=0,1 yaw=277.88
1 charge grab plant move=0,1 yaw=273.9
1 move=-0.51,1 yaw=180
1 move=-0.51,1 yaw=176.02
1 move=0.09,-0.02 yaw=343.79
1 move=0.09,-0.02 yaw=339.81
1 move=0.09,-0.02 yaw=335.83
1 move=0.09,-0.02 yaw=331.85
1 move=0.09,-0.02 yaw=327.87
1 move=0.09,-0.02 yaw=323.89
1 move=0.09,-0.02 yaw=319.91
1 move=0.09,-0.02 yaw=315.93
1 move=0.09,-0.02 yaw=311.95
1 move=0.09,-0.02 yaw=307.97
1 move=0.09,-0.02 yaw=303.99
1 move=0.09,-0.02 yaw=300.01
1 charge move=0,-0.66 yaw=125.05
1 charge move=0,-0.66 yaw=121.07
1 charge grab plant yaw=258.2
1 charge grab plant yaw=254.22
1 charge grab plant yaw=250.24
1 charge grab plant yaw=246.26
1 charge grab plant yaw=242.28
1 charge grab plant yaw=238.3
1 charge grab plant yaw=234.32
1 charge grab plant yaw=230.34
1 charge grab plant yaw=226.36
1 plant move=0,1 yaw=315 pitch=-24.74
1 charge plant move=-0.17,1 yaw=270 pitch=0
1 charge plant move=-0.17,1 yaw=266.02
1 charge plant move=-0.26,-0.43 yaw=126.23
1 charge plant move=-0.26,-0.43 yaw=122.25
1 charge grab move=-0.52,-0.09 yaw=185.3 pitch=-80.07
1 charge grab move=-0.52,-0.09 yaw=181.32
1 charge grab move=-0.52,-0.09 yaw=177.34
1 charge grab move=-0.52,-0.09 yaw=173.36
1 charge grab move=-0.52,-0.09 yaw=169.38
1 charge grab move=-0.52,-0.09 yaw=165.4
1 charge grab move=-0.52,-0.09 yaw=161.42
1 charge move=-0.26,1 yaw=218.74 pitch=-54.15
1 charge move=-0.26,1 yaw=214.76
1 charge move=-0.26,1 yaw=210.78
1 grab move=0.43,0.89 yaw=315 pitch=0
1 grab move=0.43,0.89 yaw=311.02
1 grab move=0.43,0.89 yaw=307.04
1 grab move=0.43,0.89 yaw=303.06
1 grab move=0.43,0.89 yaw=299.08
1 grab move=0.43,0.89 yaw=295.1
1 grab move=0.43,0.89 yaw=291.12
1 grab move=0.43,0.89 yaw=287.14
1 grab move=0.43,0.89 yaw=283.16
1 charge grab plant move=0.17,1 yaw=225
1 charge grab plant move=0.17,1 yaw=221.02
1 charge grab plant move=0.17,1 yaw=217.04
1 move=0.53,1 yaw=135 pitch=-68.06
1 move=0.53,1 yaw=131.02
1 move=0.53,1 yaw=127.04
1 move=0.53,1 yaw=123.06
1 move=0.53,1 yaw=119.08
1 move=0.53,1 yaw=115.1
1 charge plant move=0,0.33 yaw=304.85 pitch=0
1 charge plant move=0,0.33 yaw=300.87
1 charge plant move=0,0.33 yaw=296.89
1 charge plant move=0,0.33 yaw=292.91
1 charge plant move=0,0.33 yaw=288.93
1 charge plant move=0,0.33 yaw=284.95
1 charge plant move=0,0.33 yaw=280.97
1 charge plant move=0,0.33 yaw=276.99
1 charge plant move=0,0.33 yaw=273.01
1 charge plant move=0,0.33 yaw=269.03
1 charge plant move=0,0.33 yaw=265.05
1 move=0,1 yaw=166.52
1 move=0,1 yaw=162.54
17 charge move=0,1 yaw=160.21 pitch=-55.46
9 move=0,1
97 charge move=0,1
18 charge move=-0.22,1 yaw=225.58 pitch=0

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 240 mover_arrived mover:1
event 252 bounce default
event 301 mover_started mover:1
event 339 bounce penalty meter=1
event 398 bounce default
event 477 bounce default
event 480 mover_arrived mover:0
event 481 mover_started mover:0
event 540 mover_arrived mover:1
event 560 bounce default
event 601 mover_started mover:1
event 642 plant
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 840 mover_arrived mover:1
event 901 mover_started mover:1
event 960 mover_arrived mover:0
event 960 bounce power meter=0.5 combo=1
event 961 mover_started mover:0
event 1094 miss meter=0.53 by=-63
event 1094 bounce penalty meter=0.53 released=-74
event 1140 mover_arrived mover:1
event 1170 bounce default
event 1201 mover_started mover:1
event 1251 bounce default
event 1333 bounce default
event 1421 bounce default
event 1440 mover_arrived mover:0
event 1440 mover_arrived mover:1
event 1441 mover_started mover:0
event 1501 mover_started mover:1
event 1507 miss meter=1 by=74
event 1508 bounce penalty meter=1
event 1674 killbox
event 1674 respawn
event 1675 bounce default
event 1676 post_coyote_bounce power meter=0.01 released=1
event 1740 mover_arrived mover:1
event 1757 bounce power meter=0.01 released=-1 combo=1
event 1801 mover_started mover:1
event 1841 bounce power meter=0.76 released=-2 combo=2
event 1920 mover_arrived mover:0
event 1921 mover_started mover:0
event 1997 miss meter=0.61 by=-77
event 1997 bounce penalty meter=0.61 released=-88
event 2040 mover_arrived mover:1
event 2075 miss meter=0.01 by=-7
event 2075 bounce penalty meter=0.01 released=-18
event 2080 post_coyote_bounce power meter=0.14 released=5
event 2101 mover_started mover:1
event 2168 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2249 miss meter=0.06 by=-30
event 2249 bounce penalty meter=0.06 released=-41
event 2330 bounce default
event 2340 mover_arrived mover:1
event 2400 mover_arrived mover:0
event 2401 mover_started mover:0
event 2401 mover_started mover:1
event 2417 plant
event 2559 bounce default
event 2631 plant
event 2633 bounce default
event 2637 post_coyote_bounce power meter=0.04 released=4
event 2640 mover_arrived mover:1
event 2701 mover_started mover:1
event 2716 bounce power meter=0.31 combo=1
event 2828 bounce power meter=1 combo=2
event 2880 mover_arrived mover:0
event 2881 mover_started mover:0
event 2940 mover_arrived mover:1
event 3001 mover_started mover:1
event 3010 miss meter=0.11 by=-128
event 3010 bounce penalty meter=0.11 released=-139
event 3099 bounce power meter=0.03 released=-1
event 3184 bounce power meter=0.78 released=-1 combo=1
event 3240 mover_arrived mover:1
event 3301 mover_started mover:1
event 3343 plant
event 3360 mover_arrived mover:0
event 3361 mover_started mover:0
event 3392 bounce power meter=0.5
event 3514 miss meter=0.02 by=-38
event 3514 bounce penalty meter=0.02 released=-49
event 3540 mover_arrived mover:1
event 3601 mover_started mover:1
event 3601 bounce default
event 3683 bounce power meter=0.36 released=-1
event 3800 bounce power meter=1 combo=1
event 3840 mover_arrived mover:0
event 3840 mover_arrived mover:1
event 3841 mover_started mover:0
event 3901 mover_started mover:1
event 3981 bounce default
event 3982 post_coyote_bounce power meter=1 released=1 combo=2
event 4140 mover_arrived mover:1
event 4165 miss meter=0.79 by=-88
event 4165 bounce penalty meter=0.79 released=-99
event 4201 mover_started mover:1
event 4236 bounce default
event 4316 plant
event 4320 mover_arrived mover:0
event 4321 mover_started mover:0
event 4440 mover_arrived mover:1
event 4473 bounce default
event 4501 mover_started mover:1
event 4545 bounce power meter=0.69 released=-1
event 4694 bounce power meter=1 combo=1
event 4740 mover_arrived mover:1
event 4800 mover_arrived mover:0
event 4801 mover_started mover:0
event 4801 mover_started mover:1
event 4877 bounce power meter=0.18 combo=2
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.04,0.58,0.8 142:-2.04,0.46,0.7 153:-2.09,0.48,0.44 163:-2.19,0.58,0.05 164:-2.2,0.6,0
pose rider position 184:-2.64,1.31,0 189:-2.75,1.49,0.25 200:-2.99,1.87,0.59 210:-3.21,2.23,0.76 219:-3.42,2.54,0.8 230:-3.67,2.92,0.69
pose rider position 241:-3.94,3.3,0.41 251:-4.18,3.63,0.01 272:-4.73,4.31,0 276:-4.84,4.44,0.23 287:-5.07,4.77,0.57 296:-5.16,4.97,0.74
pose rider position 306:-5.16,5.1,0.8 317:-5.08,5.14,0.7 327:-4.97,5.1,0.46 337:-4.99,5.12,0.09 339:-5.01,5.13,0 360:-5.39,5.33,0
pose rider position 367:-5.54,5.41,0.16 378:-5.82,5.51,0.25 388:-6.11,5.59,0.19 398:-6.45,5.65,0 410:-6.94,5.66,0 414:-7.11,5.66,0.22
pose rider position 426:-7.61,5.65,0.6 436:-8.03,5.63,0.76 445:-8.4,5.61,0.8 455:-8.82,5.57,0.7 466:-9.27,5.52,0.44 475:-9.64,5.47,0.09
pose rider position 477:-9.65,5.46,0 492:-9.65,5.3,0 497:-9.65,5.24,0.25 508:-9.65,5.1,0.59 518:-9.65,4.97,0.76 527:-9.65,4.84,0.8
pose rider position 538:-9.65,4.66,0.69 549:-9.65,4.47,0.41 559:-9.65,4.28,0.01 575:-9.65,3.9,0 579:-9.65,3.8,0.23 591:-9.65,3.43,0.6
pose rider position 601:-9.64,3.03,0.76 610:-9.64,2.66,0.8 621:-9.63,2.2,0.68 631:-9.62,1.78,0.43 642:-9.61,1.33,0 646:-9.61,1.29,0
pose rider position 738:-9.61,1.29,0 744:-9.45,1.14,0 748:-9.34,1.01,0.22 760:-9.09,0.59,0.6 770:-8.99,0.24,0.76 779:-8.95,0.05,0.8
pose rider position 789:-8.95,-0.08,0.7 799:-9.01,-0.23,0.46 809:-9.1,-0.42,0.09 811:-9.12,-0.47,0 816:-9.16,-0.78,0 822:-9.2,-1.19,0
pose rider position 828:-9.25,-1.6,0.57 839:-9.38,-2.34,1.44 850:-9.54,-3.07,2.15 857:-9.65,-3.54,2.51 868:-9.65,-4.26,2.94
pose rider position 878:-9.65,-4.92,3.19 889:-9.65,-5.65,3.3 899:-9.65,-6.31,3.25 909:-9.65,-6.97,3.07 920:-9.62,-7.69,2.71
pose rider position 931:-9.55,-8.42,2.18 942:-9.52,-9.14,1.48 952:-9.59,-9.8,0.7 959:-9.65,-10.25,0.07 960:-9.65,-10.31,0
pose rider position 967:-9.65,-10.59,0 975:-9.65,-10.82,0 984:-9.64,-10.98,0.69 994:-9.59,-11.03,1.32 1005:-9.43,-11.03,1.85
pose rider position 1016:-9.15,-11.08,2.22 1027:-8.86,-11.2,2.41 1037:-8.72,-11.32,2.45 1048:-8.71,-11.33,2.32 1058:-8.71,-11.23,2.06
pose rider position 1068:-8.65,-11.06,1.67 1079:-8.47,-10.87,1.07 1089:-8.24,-10.77,0.38 1094:-8.12,-10.76,0 1118:-7.84,-11.31,0
pose rider position 1124:-7.75,-11.48,0.21 1135:-7.53,-11.86,0.42 1145:-7.32,-12.22,0.47 1156:-7.08,-12.61,0.36 1166:-6.86,-12.97,0.11
pose rider position 1170:-6.77,-13.11,0 1183:-6.47,-13.56,0 1189:-6.33,-13.77,0.28 1200:-6.08,-14.15,0.61 1210:-5.85,-14.5,0.77
pose rider position 1221:-5.59,-14.88,0.79 1231:-5.36,-15.22,0.65 1240:-5.15,-15.53,0.42 1251:-4.89,-15.91,0 1266:-4.54,-16.43,0
pose rider position 1270:-4.45,-16.57,0.22 1282:-4.17,-16.98,0.6 1292:-3.93,-17.33,0.76 1301:-3.72,-17.63,0.8 1310:-3.57,-17.87,0.72
pose rider position 1319:-3.48,-18,0.52 1329:-3.42,-18.01,0.18 1333:-3.39,-17.99,0 1353:-2.58,-18.09,0 1358:-2.38,-18.12,0.25
pose rider position 1369:-1.92,-18.2,0.59 1379:-1.52,-18.28,0.76 1388:-1.15,-18.36,0.8 1399:-0.7,-18.46,0.69 1410:-0.26,-18.57,0.41
pose rider position 1420:0.15,-18.67,0.01 1441:0.99,-18.9,0 1445:1.15,-18.95,0.23 1457:1.63,-19.08,0.6 1467:2.03,-19.19,0.76
pose rider position 1476:2.39,-19.29,0.8 1487:2.84,-19.42,0.68 1497:3.22,-19.57,0.43 1508:3.62,-19.8,0 1528:3.91,-20.1,-0.02
pose rider position 1536:4.03,-20.27,0.15 1545:4.18,-20.51,0.23 1555:4.34,-20.85,0.19 1566:4.52,-21.27,-0.02 1577:4.68,-21.7,-0.4
pose rider position 1587:4.81,-22.09,-0.89 1597:4.93,-22.49,-1.52 1607:5.04,-22.9,-2.29 1617:5.13,-23.3,-3.19 1628:5.23,-23.75,-4.35
pose rider position 1639:5.27,-24.16,-5.67 1649:5.23,-24.48,-7.03 1658:5.18,-24.66,-8.36 1669:5.13,-24.92,-10.14 1673:5.12,-25.04,-10.83
pose rider position 1674:0,0,0 1677:0.02,-0.04,0 1688:0.23,-0.5,0 1695:0.37,-0.77,0.31 1705:0.55,-1.16,0.62 1716:0.7,-1.57,0.8
pose rider position 1727:0.8,-1.92,0.81 1737:0.89,-2.21,0.67 1747:0.92,-2.54,0.4 1757:0.98,-2.94,0 1772:0.57,-3.54,0 1776:0.44,-3.7,0.22
pose rider position 1788:0.04,-4.14,0.61 1798:-0.33,-4.47,0.78 1808:-0.72,-4.77,0.82 1818:-1.13,-5.05,0.72 1829:-1.59,-5.34,0.45
pose rider position 1840:-2.07,-5.6,0.01 1843:-2.25,-5.69,0 1852:-2.95,-5.99,0 1855:-3.19,-6.09,0.37 1866:-4.05,-6.45,1.33
pose rider position 1876:-4.83,-6.77,2.06 1885:-5.54,-7.06,2.61 1895:-6.33,-7.38,3.08 1905:-7.12,-7.69,3.41 1915:-7.89,-7.99,3.61
pose rider position 1925:-8.58,-8.22,3.66 1935:-9.2,-8.4,3.58 1943:-9.64,-8.5,3.41 1953:-9.64,-8.56,3.08 1963:-9.58,-8.56,2.61
pose rider position 1974:-9.48,-8.51,1.93 1984:-9.44,-8.43,1.16 1993:-9.49,-8.32,0.36 1996:-9.53,-8.28,0.06 1997:-9.54,-8.26,0
pose rider position 2003:-9.65,-8.18,0 2025:-9.65,-7.85,0 2034:-9.65,-7.69,0.26 2044:-9.65,-7.48,0.4 2054:-9.65,-7.22,0.41
pose rider position 2064:-9.65,-6.92,0.28 2075:-9.64,-6.53,0 2080:-9.61,-6.38,0 2087:-9.51,-6.01,0 2091:-9.46,-5.8,0.26
pose rider position 2102:-9.35,-5.29,0.72 2113:-9.31,-4.8,1.02 2124:-9.3,-4.41,1.15 2134:-9.36,-4.18,1.12 2144:-9.4,-4.01,0.96
pose rider position 2154:-9.46,-3.87,0.66 2164:-9.6,-3.7,0.21 2168:-9.65,-3.63,0 2180:-9.65,-3.64,0 2186:-9.65,-3.66,0.28
pose rider position 2196:-9.6,-3.69,0.6 2207:-9.46,-3.72,0.79 2217:-9.26,-3.82,0.82 2227:-9.02,-4.02,0.71 2238:-8.72,-4.33,0.43
pose rider position 2249:-8.42,-4.68,0 2264:-8.13,-5.14,0 2269:-8.02,-5.31,0.23 2280:-7.78,-5.7,0.57 2290:-7.58,-6.07,0.73
pose rider position 2300:-7.37,-6.43,0.75 2311:-7.16,-6.83,0.61 2321:-6.96,-7.2,0.34 2330:-6.79,-7.53,0 2349:-6.32,-8.18,0
pose rider position 2360:-6.05,-8.54,0.44 2371:-5.76,-8.9,0.7 2381:-5.49,-9.22,0.8 2391:-5.22,-9.54,0.75 2400:-4.98,-9.82,0.6
pose rider position 2410:-4.72,-10.08,0.29 2417:-4.58,-10.19,0 2559:-4.56,-10.18,0 2564:-4.43,-10.02,0 2568:-4.34,-9.91,0.22
pose rider position 2580:-4.02,-9.56,0.6 2590:-3.78,-9.33,0.76 2599:-3.58,-9.19,0.8 2609:-3.34,-9.05,0.7 2619:-3.1,-8.93,0.46
pose rider position 2629:-2.85,-8.86,0.09 2631:-2.8,-8.86,0 2634:-2.79,-8.81,0 2638:-2.8,-8.68,0 2645:-2.49,-8.71,0 2649:-2.31,-8.74,0.25
pose rider position 2662:-1.75,-8.78,0.68 2673:-1.29,-8.8,0.87 2683:-0.91,-8.79,0.9 2694:-0.48,-8.73,0.77 2705:-0.02,-8.65,0.47
pose rider position 2715:0.39,-8.58,0.05 2716:0.43,-8.57,0 2729:1.12,-8.38,0 2732:1.28,-8.33,0.27 2743:1.87,-8.15,0.87 2752:2.34,-7.99,1.26
pose rider position 2763:2.92,-7.78,1.57 2773:3.43,-7.58,1.71 2784:3.99,-7.33,1.7 2794:4.49,-7.09,1.55 2805:5.03,-6.8,1.22
pose rider position 2815:5.51,-6.52,0.77 2825:5.97,-6.22,0.19 2828:6.11,-6.13,0 2840:6.56,-5.54,0 2843:6.67,-5.39,0.41 2854:6.99,-4.88,1.56
pose rider position 2865:7.21,-4.41,2.55 2875:7.46,-4.04,3.3 2884:7.65,-3.7,3.87 2895:7.87,-3.27,4.4 2905:7.99,-2.86,4.74
pose rider position 2915:8.04,-2.43,4.94 2926:8,-1.95,5 2937:7.88,-1.49,4.89 2947:7.7,-1.09,4.64 2956:7.5,-0.76,4.31 2967:7.2,-0.38,3.74
pose rider position 2977:6.89,-0.08,3.08 2987:6.55,0.19,2.28 2998:6.14,0.44,1.24 3009:5.71,0.64,0.03 3011:5.63,0.66,0 3034:4.85,0.81,0
pose rider position 3044:4.45,0.85,0.38 3054:4.03,0.85,0.62 3064:3.62,0.81,0.72 3075:3.17,0.72,0.67 3086:2.73,0.59,0.45
pose rider position 3096:2.34,0.43,0.1 3099:2.22,0.4,0 3113:1.57,0.51,0 3118:1.34,0.57,0.26 3129:0.82,0.65,0.63 3140:0.3,0.7,0.83
pose rider position 3150:-0.18,0.72,0.87 3160:-0.65,0.72,0.78 3171:-1.17,0.7,0.51 3181:-1.65,0.67,0.12 3184:-1.79,0.65,0
pose rider position 3195:-2.63,0.54,0 3200:-3.02,0.48,0.52 3211:-3.87,0.35,1.48 3221:-4.64,0.24,2.21 3232:-5.49,0.1,2.85
pose rider position 3242:-6.27,-0.02,3.29 3253:-7.11,-0.15,3.61 3264:-7.92,-0.18,3.76 3274:-8.6,-0.11,3.75 3284:-9.26,0.07,3.61
pose rider position 3290:-9.64,0.22,3.45 3300:-9.64,0.55,3.08 3310:-9.61,0.96,2.58 3321:-9.55,1.41,1.86 3331:-9.49,1.83,1.06
pose rider position 3341:-9.42,2.24,0.12 3342:-9.42,2.28,0.02 3345:-9.4,2.35,0 3391:-9.4,2.35,0 3394:-9.38,2.45,0 3395:-9.36,2.51,0
pose rider position 3400:-9.28,2.83,0.42 3412:-9.07,3.55,1.22 3423:-8.91,4.06,1.78 3434:-8.76,4.47,2.17 3444:-8.65,4.77,2.38
pose rider position 3455:-8.61,5.06,2.45 3465:-8.66,5.35,2.37 3476:-8.79,5.66,2.12 3487:-9.04,5.91,1.7 3497:-9.36,6.09,1.17
pose rider position 3505:-9.65,6.19,0.65 3513:-9.65,6.26,0.04 3514:-9.65,6.27,0 3534:-9.65,6.08,0 3539:-9.65,6.01,0.25 3551:-9.65,5.82,0.61
pose rider position 3562:-9.65,5.58,0.77 3573:-9.65,5.29,0.76 3583:-9.65,4.98,0.61 3594:-9.65,4.59,0.28 3601:-9.65,4.31,0
pose rider position 3616:-9.65,3.79,0 3620:-9.65,3.68,0.22 3628:-9.65,3.54,0.49 3637:-9.65,3.5,0.7 3648:-9.65,3.6,0.8 3658:-9.59,3.66,0.74
pose rider position 3668:-9.44,3.66,0.55 3679:-9.18,3.59,0.18 3683:-9.06,3.55,0 3695:-8.43,3.18,0 3700:-8.16,3.02,0.38 3711:-7.58,2.67,1.01
pose rider position 3722:-7,2.31,1.48 3733:-6.43,1.94,1.78 3744:-5.86,1.57,1.91 3755:-5.29,1.19,1.87 3766:-4.73,0.82,1.67
pose rider position 3776:-4.22,0.47,1.33 3785:-3.76,0.16,0.92 3795:-3.25,-0.19,0.32 3799:-3.05,-0.33,0.04 3800:-3,-0.37,0
pose rider position 3812:-2.19,-0.94,0 3815:-1.99,-1.08,0.44 3825:-1.37,-1.51,1.48 3835:-0.89,-1.84,2.4 3846:-0.51,-2.09,3.25
pose rider position 3856:-0.31,-2.21,3.88 3866:-0.25,-2.24,4.37 3876:-0.29,-2.19,4.72 3887:-0.43,-2.07,4.94 3898:-0.66,-1.87,5
pose rider position 3909:-1,-1.6,4.89 3920:-1.35,-1.31,4.61 3931:-1.71,-1.02,4.16 3941:-2.03,-0.76,3.61 3952:-2.39,-0.47,2.84
pose rider position 3963:-2.75,-0.19,1.9 3974:-3.1,0.1,0.8 3981:-3.33,0.28,0 3986:-3.65,0.53,0 3995:-4.28,1.04,0 4002:-4.78,1.43,0.81
pose rider position 4013:-5.55,2.04,1.91 4023:-6.26,2.6,2.77 4034:-7.04,3.22,3.55 4044:-7.74,3.78,4.11 4054:-8.45,4.33,4.54
pose rider position 4064:-9.15,4.89,4.83 4071:-9.63,5.29,4.95 4078:-9.64,5.71,5 4089:-9.53,6.35,4.94 4099:-9.33,6.92,4.74
pose rider position 4108:-9.09,7.39,4.44 4117:-8.78,7.83,4.03 4127:-8.36,8.25,3.45 4138:-7.83,8.64,2.64 4149:-7.25,8.93,1.67
pose rider position 4159:-6.68,9.1,0.63 4164:-6.38,9.14,0.07 4165:-6.32,9.15,0 4199:-5.53,9.02,0 4209:-5.31,8.88,0.24 4215:-5.2,8.75,0.3
pose rider position 4225:-5.05,8.46,0.23 4236:-4.95,8.03,0 4248:-5.11,7.56,0 4254:-5.21,7.33,0.28 4265:-5.44,6.93,0.61 4275:-5.7,6.61,0.77
pose rider position 4286:-6.05,6.31,0.79 4296:-6.39,6.08,0.65 4305:-6.71,5.88,0.42 4316:-7.11,5.65,0 4327:-7.13,5.63,0 4472:-7.13,5.63,0
pose rider position 4478:-7.26,5.81,0 4482:-7.36,5.95,0.22 4494:-7.73,6.28,0.6 4504:-8.06,6.46,0.76 4513:-8.29,6.53,0.8
pose rider position 4523:-8.39,6.58,0.7 4533:-8.42,6.69,0.46 4543:-8.47,6.9,0.09 4545:-8.49,6.95,0 4549:-8.68,7.08,0 4556:-9.1,7.33,0
pose rider position 4562:-9.47,7.52,0.57 4565:-9.65,7.6,0.82 4576:-9.62,7.78,1.65 4587:-9.49,7.92,2.31 4597:-9.29,8.11,2.76
pose rider position 4606:-9.12,8.36,3.06 4617:-9,8.71,3.26 4627:-8.99,8.95,3.3 4638:-9,9.15,3.18 4648:-8.99,9.45,2.93 4659:-8.97,9.88,2.49
pose rider position 4669:-8.94,10.29,1.94 4679:-8.91,10.71,1.26 4690:-8.87,11.17,0.35 4694:-8.85,11.33,0 4701:-8.79,11.88,0
pose rider position 4707:-8.74,12.37,0 4711:-8.7,12.7,0.49 4721:-8.62,13.52,1.54 4731:-8.61,14.34,2.45 4741:-8.62,15.09,3.22
pose rider position 4751:-8.64,15.81,3.85 4761:-8.71,16.46,4.35 4771:-8.84,17.09,4.7 4780:-8.97,17.58,4.91 4791:-9.09,18.04,5
pose rider position 4801:-9.2,18.39,4.94 4811:-9.3,18.71,4.74 4822:-9.37,18.95,4.36 4832:-9.44,19.07,3.87 4843:-9.5,19.08,3.17
pose rider position 4854:-9.58,19.11,2.3 4865:-9.65,19.12,1.26 4875:-9.65,19.17,0.17 4876:-9.65,19.18,0.05 4877:-9.65,19.19,0
pose rider position 4886:-9.65,19.39,0 4898:-9.65,19.73,0 4903:-9.65,19.88,0.31 4914:-9.68,20.24,0.79 4924:-9.79,20.61,1.09
pose rider position 4934:-9.99,20.97,1.25 4944:-10.24,21.31,1.27 4953:-10.5,21.58,1.17 4963:-10.82,21.85,0.93 4973:-11.15,22.1,0.55
pose rider position 4984:-11.54,22.34,-0.03 4995:-11.97,22.5,-0.78 5000:-12.18,22.53,-1.18
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 959:0.5 960:0 970:0.02 1019:0.53
pose rider meter 1020:0 1331:0 1428:1 1432:1 1433:0 1516:0 1613:1 1629:1 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02
pose rider meter 1673:0.15 1674:0 1683:0.03 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0
pose rider meter 1742:0.02 1752:0.13 1753:0 1765:0 1838:0.76 1839:0 1851:0.02 1908:0.61 1909:0 2055:0 2068:0.02 2079:0.14
pose rider meter 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0 2134:0.03 2137:0
pose rider meter 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2568:0 2577:0.09 2578:0
pose rider meter 2587:0.06 2591:0.1 2592:0 2605:0 2618:0.02 2622:0.06 2623:0 2628:0.04 2630:0 2636:0.04 2638:0 2642:0.03
pose rider meter 2645:0 2654:0.06 2660:0.13 2661:0 2672:0.09 2673:0 2685:0 2715:0.31 2716:0 2726:0.02 2821:1 2827:1 2828:0
pose rider meter 2838:0.02 2842:0.06 2843:0 2859:0 2870:0.11 2871:0 3094:0 3097:0.03 3100:0 3109:0.02 3182:0.78 3183:0
pose rider meter 3194:0.02 3289:1 3342:1 3343:0 3391:0.5 3392:0 3405:0.02 3411:0.08 3412:0 3428:0 3437:0.09 3438:0 3440:0.02
pose rider meter 3464:0.02 3617:0.02 3638:0.24 3639:0 3648:0.02 3681:0.36 3682:0 3693:0.02 3788:1 3799:1 3800:0 3810:0.02
pose rider meter 3905:1 3981:1 3982:0 3991:0.02 4065:0.79 4066:0 4477:0 4543:0.69 4544:0 4555:0.02 4650:1 4693:1 4694:0
pose rider meter 4704:0.02 4729:0.28 4730:0 4738:0.03 4744:0.09 4745:0 4748:0.02 4752:0.02 4776:0.27 4777:0 4788:0.1
pose rider meter 4789:0 4802:0 4813:0.11 4814:0 4828:0.15 4829:0 4839:0.02 4840:0.03 4843:0 4852:0.06 4857:0.11 4858:0
pose rider meter 4876:0.18 4877:0 4887:0.02 4982:1
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.04 416:0.01 477:0 483:0.2 488:0.14 492:-0.03 504:0 559:0 565:0.19 570:0.16 575:-0.05
pose rider spring 580:0.01 642:0 647:0.08 718:0.03 740:0.03 743:0.01 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09
pose rider spring 822:-0.02 960:0.02 964:0.32 967:0.4 971:0.29 975:0 1093:0 1095:0.09 1099:0.31 1104:0.33 1113:0.16 1118:-0.02
pose rider spring 1170:0.02 1176:0.16 1181:0.08 1183:-0.02 1251:0.02 1256:0.19 1261:0.16 1266:-0.04 1272:0.01 1333:0 1339:0.2
pose rider spring 1347:0.19 1352:0.02 1353:-0.03 1365:0 1420:0 1426:0.19 1435:0.18 1440:0 1441:-0.05 1446:0.01 1508:0
pose rider spring 1514:0.2 1523:0.13 1529:0 1676:0 1687:0.04 1689:-0.01 1757:0.02 1763:0.2 1768:0.14 1772:-0.04 1778:0.01
pose rider spring 1840:0 1846:0.21 1849:0.19 1852:-0.07 1856:0.02 1997:0.03 2001:0.34 2004:0.41 2014:0.31 2024:0.03 2027:0
pose rider spring 2074:0 2082:0.16 2086:0.02 2087:-0.04 2093:0.01 2168:0 2175:0.14 2179:0.03 2180:-0.02 2249:0.02 2254:0.19
pose rider spring 2259:0.17 2264:-0.02 2330:0.02 2336:0.2 2345:0.16 2349:0 2416:0 2423:0.09 2470:0.03 2560:0.03 2563:0.01
pose rider spring 2564:-0.04 2570:0.01 2632:0.03 2638:0.16 2642:0.1 2645:-0.05 2650:0.01 2716:0 2722:0.21 2725:0.18 2729:-0.06
pose rider spring 2733:0.02 2828:0.01 2833:0.3 2835:0.34 2838:0.18 2840:-0.06 2844:0.02 3009:0 3014:0.41 3017:0.46 3026:0.32
pose rider spring 3034:0 3098:0 3105:0.19 3110:0.12 3113:-0.03 3127:0 3183:0 3190:0.24 3192:0.22 3194:0.09 3195:-0.03
pose rider spring 3210:0 3342:0 3345:0.18 3351:0.19 3367:0.12 3392:0.18 3395:-0.02 3514:0.03 3518:0.28 3522:0.34 3529:0.19
pose rider spring 3534:-0.03 3547:0 3600:0 3607:0.2 3612:0.14 3616:-0.04 3622:0.01 3683:0 3689:0.2 3692:0.16 3695:-0.03
pose rider spring 3707:0 3799:0 3805:0.3 3808:0.3 3811:0.05 3812:-0.08 3816:0.02 3981:0 3985:0.38 3988:0.49 3991:0.38
pose rider spring 3994:0.11 3995:-0.02 4164:0 4166:0.15 4169:0.4 4172:0.48 4185:0.36 4198:0.03 4205:0 4235:0 4243:0.14
pose rider spring 4247:0.03 4248:-0.02 4316:0.02 4321:0.09 4372:0.03 4474:0.03 4477:0.01 4478:-0.04 4484:0.01 4545:0 4551:0.23
pose rider spring 4553:0.21 4555:0.09 4556:-0.02 4694:0.02 4698:0.34 4701:0.42 4704:0.29 4707:-0.03 4720:0 4876:0 4881:0.4
pose rider spring 4884:0.47 4891:0.34 4898:-0.03 4912:0
pose rider standing 0:0 641:0 642:1 738:1 739:0 2167:0 2168:1 2170:1 2171:0 2416:0 2417:1 2558:1 2559:0 2630:0 2631:1 2632:1
pose rider standing 2633:0 3342:0 3343:1 3391:1 3392:0 4315:0 4316:1 4472:1 4473:0
pose mover:0 offset 0:0,0,0 480:8,0,0 960:0,0,0 1440:8,0,0 1920:0,0,0 2400:8,0,0 2880:0,0,0 3360:8,0,0 3840:0,0,0 4320:8,0,0
pose mover:0 offset 4800:0,0,0 5000:3.33,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 542:0,0,0 600:0,0,0 842:0,0,2 900:0,0,2 1142:0,0,0 1200:0,0,0 1442:0,0,2
pose mover:1 offset 1500:0,0,2 1742:0,0,0 1800:0,0,0 2042:0,0,2 2100:0,0,2 2342:0,0,0 2400:0,0,0 2642:0,0,2 2700:0,0,2 2942:0,0,0
pose mover:1 offset 3000:0,0,0 3242:0,0,2 3300:0,0,2 3542:0,0,0 3600:0,0,0 3842:0,0,2 3900:0,0,2 4142:0,0,0 4200:0,0,0 4442:0,0,2
pose mover:1 offset 4500:0,0,2 4742:0,0,0 4800:0,0,0 5000:0,0,1.67
check all 0 Iwn?xIbSzVBchFjd@jwIcPsPCznI-YdiwkFAiNvJ**SBOiH%rV$*IOP/QWPwXgxaX@DNtbICq*jgXztUQjo;o*wi*MVT*@A!GyQlYftiV&FD?iujWFC.Ptbv
check all 40 +HVw/y&v$*xmpme?DLKwQuj;icd?iioYtA&xZQzjflRz&moEE.QYFeEmZGWtTomcH/do+Vfl?JTABNpYCG*Vt*ljDMYm%zu?ipHX/IpKJRVbnJJFIlJsQ?lL
check all 80 LQmSnnkY/*AVhiBXcMTA*G+WTmmJETx%dbraJpaIdifxaYr!BFacWHWNhGhV&/pFduTvpi?yjWbT$CWtvFXYN*Wk-HVTgWQOxx%pVm+*f?AWQhNYEQE;Hnay
check all 120 f;;KBcp@fvMmCRI.zfejthgbzxTaz!%ErSStWqHM-VGZCu/YVcjqCKdtDoKybtR$FawlGLSz@*o?VB+/mX&SNliYBHYTEUgfXf%FRzljP!/XyPgKZGOmQj!-
check all 160 /Mc$pki?PdNvXiJJbA@kjMQVihppIfy$aOU$?yrEnUPP+*LeN*TVOiEw$FXU;dhXr/RxyQqw/p%C&dmI+UVCz+Xkkr*jDdZz+raYFDvapCpYpwq%uTxNY--u
check all 200 ;WkgG-Pc?h.*h&UEdMUK.xb?MaRF*wb%NwVzPrv&zAcynBZYNWtwNSAzWcflAD;qX%VTf-tHWdkGtNSvXTGZqWu.mj;C.Eo;fsL-LLqbRVKg!BkXnnhPxeOT
check all 240 PG&ZJEF&FX%;MiftXFZRBSblQcKIDowFlW$lt//S*ksRUmYGJIuHCwS$;rxc+LdJCyDfbo+yyShGhbID$%sYiUEZX&ahhBQhCfqLIpSnDxgr!U;yk$UAR&PN
check all 280 RFNR?h*JxjY/Zrnaq%sbHhtMNq&FZZ*ksfnU.cllfgp%!TR*Ime.RHJfdtIgu&IfoAdU;qVQGxaN!AEhL@@GOFWzg!+*d/!xgzubdl*DUXDzHlwwiJR+oHSA
check all 320 d?V.-vzEazv%Dix?giGc;O.wK*EFB%TMV.-vjzhoCyVNIoeSLHxC&sVjR@Bqo&UaudErvAkmuWlTZ*DVJNmTYvIc!ZCVLp.wPhyNDnM&wzELAoz+r;@PB%;R
check all 360 qG.zLRqE$aHEGPsm!h!tjzbZucPM.xOhWxIlDtJFyZde*qSTc/ErIArwjWzny!tWOu&aKcuJzQ-%+jQhGq+xRwS@UtAXu!zn/lwbahUr/MB&p$UTwM?+;-az
check all 400 uOXDTZOGwlQP$cPkucP;%WBynELmW*lkitzKAopRSfW?tYO;PILxa%.yMwHtaA%iTU-Qu@dpsCSVOWa-mPgf$Gx%Pm;x/%zNboIebooYUoVDz&$--Bb%lQ-L
check all 440 ?pN&PUi!znU%;OBzmuPk;E?pWI+kKhXxOUwKqgxhjXQx/nJsBJ&jkrpgocHJVszr?Woh*ren%@cA$jeiYl;g/J;gY/obCOYd%z$gFo!tJQryUwxYdpNOWkkF
check all 480 yapdgfmk+KKWq&QpcM*ScJqozxzGOu/S;OFCmOLRdeEpPwiW*cWeL;BAVuhn/Zk/v;krQZ*EMXp;OUGQ$XcOulAyARbKwQUyRgiF/hiQ?ABtTAyDFdAyMLZ?
check all 520 &b!ggrJV*pzBrOopMOROaj&cKMRohV&ueivbNDNQTgrXSqzshoBiA!Y+mnUu$R?XyuvatXdr.rweJFbW*q%vYkbKg&vdhAc&-hsN-!YGqPWa@h.W%IURLdYz
check all 560 !@%+XsIiE.mzbcLrQWmiH!GKc/Ip-*f;oP!bVA&PC&yxEepN!x%ZvS$qAOVrw*bzHAX&xpZhkRYUVUL&KlyiOe@J%F?QkewWtxxIf@&h-APEARD+O?Mn/VNQ
check all 600 WGaXjiT?Hpw$kh;G$BO!@gJMDFZsehd!eugmps&aRNM?OElMyzBL*Uka!KHajz&RixnOHkkgeUEOKx?Rxa$TzRiFJilO;NzHYWMRcscJ.%K+%YuZRGwYDNN%
check all 640 rFEhOhVXLChGrV&lvscfkAjDRoeCKBWwe*;aNzmZs*tl;;XS$aOxZukJN?ozBwYqPOabNOLVdW.o@zoPxpO?hbqkA+H;jI.iziA%HmiKpqsjPeTB.deavIZ&
check all 680 &O-U!?VNZMDtBT.uNSbIcIidGGinpSZu$$LLORLJab+pyp@u-tHpFO;TjxnDYClBWqg/.cBwrN/ZZ-;euKZbe?Og!+x!Cu$atXcNZqk+G-AdbndJyemw*fvQ
check all 720 SsMnwAxqYuU.?dONdMmhbxCULZqFVFKxB*e@jkOE;.YLeWlrmILvcaoXsPVn%oYNdESHZjijj.h-I*q.yF.?cBAaioSMChEAhzucRVGLZKjD$YyFmuQKjZxb
check all 760 gGsvyulTwseB%NaoN-OT$eA@Zncmih*fENGSly;/;Tiig+jrzfxhfPAPnJdaVf%Qw@NKu&D*?N@MGRF!EAp&kBzDlcnNippMeiiMC?cwJMCWFRaZuLb&*?nH
check all 800 eU?tD$S&R$Rp?Arcc.F?wWSAdqrqDDR.NRMefkxGayO*$YZ*vNiQR$pmeuzIh*E$kso.mcdR%V@llqhkD@-YIrw&?&+cJMOBWZQpytamSFUFbRkuwn%!atp.
check all 840 /ZScJWWTMykrcQ-JkhgpIkLxqFeinl**-weJ.%@/lNJDNJs;zqkYYJQ%BvZFN-wpQ*qxdqISoWsa.&/lHeTSabl$vka*WnITTIEpHcSzEVXZ%lp;kamO?nPI
check all 880 p-fVGzYgBJszfZ$%vVjrB!LO+TAWhd?jgGtxUmDZtnuIJlkS%TzvlqsQY+KwJqwH*hGYPgIkQZalvk+HmK$Lsnec;ExEVEqoV-?AYAST-kLiAeX?svB-fqRi
check all 920 rIq/QmEq+V/HPMoRFyP/Q$bMC;!I@xyI!WbRiDqZZib*@D*-mKCgWE?TW*&Tj$iYr@iekUXa-mM+AwCMRBUGf!euHi/ueNSlQk$EFX$*$u&t!vFhn/Osx?Nl
check all 960 CeihO+yPq+f@HkjzhnDyG!leI$mpgPvejW-R*QDS.fElOf@&IUW+RS.oLwKRRyT?+xAVfGGmFymLSAyxqAsW*DB@dT./xvEddoiwGTHXcPdqvepSP/%;BN!M
check all 1000 tbVFHpJewRFNETrpAMXSmpAOBCl?RIQBSJ@f*AmBgxbw??zY$hOKpqr;mlxj*jbxJ*K-aE*BBHcxHYclReOjsgYus?zovYNYOKQ@ZRcL!jqknUIEzA&OGvrc
check all 1040 RvKBtil.l%?kjJuuDFYiteI*NHHpMsT&NkcT;s++?v?zbtW@j+EcmJjTm?TU*ryPN-kCmZthPhBRBVspf;Y/mtoKtNebLyYZ%NyTAXkDtgGmpEC@AWgfVC*Q
check all 1080 zeqybpXlqiqDo-k$p*XcWHjBJxbOdHyhn!$kwHZDnKglDwLMvhthDP!I-BlydW-Dgxi+ItkDwMhmYG!x&SCDX&atPzlbB&MFCL?vquuiugB/QECNtbLGmm*u
check all 1120 Yy;!ZloI!uQ@Ne@SS$QXC;zOXLsTaC@L!HiExnRullWaTUws/X@zKYeB*Hv$m.qxVoijk*PVU?nL%d!+w.*$aWhHLAmsT.hu/w-;MUt&&IK&IkFLU%V/POyu
check all 1160 dmW+D.-iU&/bxkaEIEUaHIS*dk-iOXWq@&qcX;QqqjOjkJj.n+%GFnJeU*wVS.IA%qj+dDhO+DZwmz&?P.Rc@Tm&ZlN$&bcrTaGEADqeZfq*IUpTdKGuSJN!
check all 1200 onFQ*zelQiDPpYjl*syN;OdZaOqHN@WhtyrAL.KI+@VwiwLEa?conPRfOuKhlu%uSc&RyXMMH-c@cn+pTRD-xfaL%/JmC/u!!y/MUqTGUgS/?.;NQpnM$.Cr
check all 1240 -wYWdD$k;&fRHrsikKyyuld/xMCmIuXedR?zeEl+pMERtFMyTeSRSLTbowQ@Y*n+otie!Kz.rJ+JwtA/HpYJzwuP-hloY%MI+!y*A&&IbiSx+&t!mroS?aey
check all 1280 $GdVLEBmMcsPAMT$;wGQVU+zMCHp/qdwvI%!TiOtEAMP*@MVb+cz@m%.E%x%XFZM?AYkAzKn;E*k/IqaZEbGh;l*BbGuBAK//bTcapp&d?An&X;mynQCRhOS
check all 1320 Gd/FuqK%QLBF.mw?B/dL@YywqUZPeno!!La/M;HKCeizZFMik?HHN.L.wQTzz$SdAlCOZDqHfHTZ*DwJd$$R@DwGxwKMlEw*bspKnt?HZXxrOwtRQ.buW.cC
check all 1360 PpJZOSD%.$EA*q&r@lEpsaI*PDBrAG?ctb*EeOg&koYkByEI%kLXX$iJ.$tpR.Dr+znZPviQn-KoIuj/nad$hCXoeWyRhHvGOahF&sWU!MQ%ebdTb%gQNh$D
check all 1400 TJNJnZ@rxe.A+tEDajzXku;htMyjuE-hCm+crf/b+YRZjpSEYGx&-&!QUnSQ&NgGWy$Y;vZNQhtNYu$PSzOg&ztRJ;qXrNdqnZAUGGdXxHWGAUe/jAt*rFAs
check all 1440 MGLxSl@DgycwmAHKkgv+dobHZu@TTX+Xs;UjDp-F.Oupz;RbG$?tDqk.R+q*SAOcciMqgWtGQVW%ucfRDgw;q;PcdiTCq;tydqFDdA/DsOy?+nh$FmsYiRJV
check all 1480 GJW&ot-!%i/--ReZuuMp!-aQ!sAM.;IavNl&ilGHOUIfabCS@DCwi.?JNI.vndEcSmiJwQ;//mXA*XFHQasQc.GUGHIxoy;@@p.ZhxF@&OjLZHyWuCyfp?fp
check all 1520 p+uOfX!KiRnTddH&p&KNIrzkDeQj&*DILdSDnwVo/OHDEJcuC!&QkaE?rfHAxNnzF+/%PgyB/I-JFjF*gJt-mwxO+ACvV;r+YGunTb!mxmZ;T%$IqxDV!tHO
check all 1560 jwCKIwSuwtlkehCSzD%noLCm+oBIJG@X/S%NtLIook$KX*;i?Mfxt;aliqCzr%DaxUFo*&gyIXe&sTmA&yBygujh-OsFcRtbhZJ;LhsuQ-++ZGh-et!y+GeU
check all 1600 ALZDyud.A!nbexGpcz$hYx?@TW-T-NMSPvifFB$aWioXmfmnWS.NdCB?.&&uI.I$WUM.%@Ko*@tp?vZUaK&qZmokw!aCZ.Pj$!l!RhqjE%!wAjrb/KkWsrFy
check all 1640 wLcTRUj+cztLhycmEoyAyUHNCubZK*+ksd/Amuk&TZUhX*Sdzgo-rawc/WlF!;ADryAPiMm;&xMDDmeBQ;i+RWiNfWgOS.sIUfzEKXQNkldulN@xsRdgNrUP
check all 1680 qRuoefl@CRvLxzDxzfSK;h/HH.IpV+z*&Vsqhk+ZgXvYdsKEsd*.Tlv-FCt@ZrK.&EHtmTSKcyOCwJAp?dJfNEu%g%TLp*!bHkG+&?Qf;Ihs*ukBgBzqESN&
check all 1720 ePlU@!D&ja.FuBSNtJW!oLdSiMP*v%yBdaxEdmnCEM-!o!yRezDqfhkllgHzkYTyFBS-l.SEhkaHolAy;c$eT&st&wt$//F$c@dkRKJg?HF?NpRjYE-CdlGv
check all 1760 PUBUY-QjPxqnwh?PmpY!fYjowLibfaBst@RWXjrZueFETwtDeufNu*OGNnaD%.vAGfig+cEZUKAO$Y$PLMxdug!hdOPSoC.m.Iydq.TeeE;SyDxiAs@fibfm
check all 1800 wSKZHuxYKfyuCvsjWdmdVwj!ITXS/s%*cRKUtuD&Zl$lp*pGRIFDGsix-yrQMi&FeJOOKjxZl;UYvCA$Wk%rSOOaXF?&b%Cg@Pz@vVb$*?c%yByfa;AxqRzT
check all 1840 wGXGTkCRC;lgbrBVnLf/.CjfSZixnwRe-ioiqyFvUhzMaKDBw/$$cPSOHi?LR*+-%khMK/Qsm*bjjarziwlddu&/NvLhH@BOyCNWS?/@IrS*F+IJHeSqniDI
check all 1880 fI&?bFQOj&Zbw$;eW!ECvBGhngvAwKdNsN$fUPwoUUGtmAX!bGS*FX@A.@dFYDFZoiVdtNTkD?hI&o;*&MNX;!pLeR-vI.FIXe/Ntu+AWjaoVjNktpidy&gB
check all 1920 Kq.x@$xxexteLo-DP$;krQt+yD@kMmizTVMepSN%+BqHPYEVTVA;eSt!Q-%LXuG/;KlYpJ.cCrAPGXNgg@/hBoVxS+mzX/EmEbDIhBfnuZ?rkz+c@%QlSRrY
check all 1960 Z&pD;%yjGUZtX*fU@RFWiOHvnZonqNj?oKRXsjODTWibigy&MpSp/%Lf;Zmn-z-WRTQ!XS-?pEbDEkXykJ!TbqjGe-%!WrQ;hpTT&g!xWM//;q%fSJlxo?ip
check all 2000 tPK@Rpu?qDSi-MqmadUc%GtTzzL/p?ADKTSxZ!h;@P@AELV/Ivdqy@&ELp?uXpVzb!r$Baip.NeOL-JD*SR?q/IkBinpq+CLyFnH+NNAwIn%InZWV$Lfo//S
check all 2040 ?VArzal?k;&uKLa@OIbO?x!rbNs/YVjx*ycqvfmB;lSfhsMG;n@!dVF;kaIixq/cewTI&X/RdqDvp+lXRUD?CFZjGryiA!v&&K!;BxjsOh&ayyvm;hN%l$@D
check all 2080 zhm@x?pLsGjxAP?U;QE;f-gq?-r.E%oD%tRb%uk!oUa;YB;;$VdwTMIPIlJeyHjBIIFEooDULd!D++J%p&?@sBdx?L+Ql&lXRs/eN-vzWnsPn$yHQ/bQsRMU
check all 2120 $KX;-m/ZdmozudY;IJgkQ!--VV@o!&xRpa$%WTjG&YMT*f-pwFUkjZcg%rPftKFCZ/Nk*yZGnj+ow@rNGiT%mEyqvrjtAvBZpIeGaXOkL%RqqG%sHxGh/NI/
check all 2160 VH/EDJD/WRs$mS/Bxhq%!AJi%BI!ygTgsUCVq$hw*-ABDdUt!Ou+gPJIPFA@HsluhDpZikPrHQ-?nl&tjN-NZorOZJCqVLfoov-KUlXzHDJ$MpcsOkszaCwR
check all 2200 R@tzXZgim!--MY+fQwL%yWASP$+gUQOJuKM/pCgpJOQxbBBuEMSwXMJZXitehWa?eZwU&qQwWLCB&HV&*EXw!+ItNkjP&K%oECqwzSQgWWx$xIuuJl?.wT-%
check all 2240 U&QEbpVAVBFViXRQqHfXiwV@+XNyVVppSDI?EL.XaL!mX/CZ%*$eMFB?PSL/ND?f+hFx*v$.FuXWfEzJ%P/D?wmyzzF*vA!cpOhw@FGkrG-yWGekveaNyUy;
check all 2280 YwHyWwX%IO%l&%-TF?zZOk?lpeIb%F&ecgSI+SGYERlB$XQ-@AV;?GpKiecRBKCEdh?pcAbUa@LUMoOaBQbTY!MdhW*fZg.uH$!pAKiHZU/NjTWanztz$KxM
check all 2320 qgjxjEfUXiDUy;F&pUzsPM/i@K?ZcFjwDs%Nr+iAZcsMdgQQZzGUDrCwk.!XsTGEckWWBorM.BgJogznrqgqML-scQGlKj!PaaWWV.-%TjbFpPev?VJWC*i%
check all 2360 W-iWoc!c-.gFFqagqe.+*q$k*vgzublx@VbXWUoZvqlabmuEEPN*yWie-wAhGt.vPQDTjyeKGMkN%Iq-g$fiEFMulhKDvZu;lsKJ?+FDExJU/HJVY/imJp*r
check all 2400 TPiyMVJpFRTbVugfsq+-YAIDvMWshS%.BHOh.EdisuWnZfjez;NfFT%y&qAlFrOER$UA/VIO@HDOaIQwnQ*JMZEJjJVmMfVmX%GdFVaQCAZdSn!TUIoCNGWH
check all 2440 %.VthJwbadt.LaYfTy;An/+.ne%AUVDsKzTex;GpqfL!?.bkbTEf/EUY;?iwUiV&vK?@Ht!l&lWmeqyVD@DycXzQw?pESO*X/iFAwUp?E@P$myBBYpeaFPd-
check all 2480 OOZNHPPV+e;BuYp$tjEce+EdtdVKm@?jkjEpqd*Tm?r/mjF!YOMHPZobbrN*uurES&v%hsCO*;g/NyRi*r?z.D/.%Gf!Ji.ST!wdLbe%iog;/zYY+txTpLx*
check all 2520 SsLWpkXOFXqoMx?Blp.wUvwP*DPN.%Dm@xczmuHNqnmP$DyBRpMca*Z+rTVMK!;E*!;c;MAtnmt+P?%J+VrG*Fqp$wDlhcLVmvUik.&!Gg%SSxx-mCAQmlAm
check all 2560 IF&Dvc$ku&?SD.yKTcWNbplmz@cLoCy&Vo&AadDEMWrbb+hwd/@&uhFXc;tt*lZRKZT+ugqrCb@.tnUKDCr&!pZj@Mnicc+JoymyEO$ee&wwHoa-llKhz$w/
check all 2600 zm$v@%$M@&@ULcXr@.vC$A+cN/eCPJHWZNAxxUr%uzmyLI.HEiqbjOhlYbqV+h!uMG-IUF&@jm!QDSiu@r/T*yhUtbSbLa@-SHxXI-D+M?DnnRV-@g&HZwIz
check all 2640 oE%ZPZ%%q&P/vsRwElUzs*sz/I@eAwpNLyG.a;ebI;!hyXmOyqsiz&&IuL*pAKN!sA.UK*?%;cCOat&iGCI%dmU@ISK?St&MIPwdIa?bmJ$CVrUQArmteLYv
check all 2680 tu!PltVCMEuBOwspwI;Lok!w.&NFjg.k$N!OF!KfvEmNuNMB?@hhcfUDDxY!cMHqGpleyLYb!XLL.IBaF+sHCwyJbhkS+gKLuIFPBgFLSi/uRKboxxwD?UDv
check all 2720 C$zsk*+EHHvFJO&*+-WP-BHpLdvdFIUcIRLyW!!xOB$oJehV@ePV%p!.PWwrIMDpJoxdj*K/TcKp&NhNDzuaU?xL?igBei%%o/zAPZxGRF!w??jZtWkhb+Mr
check all 2760 tgQyafbd!hTOVlyPPbpIuNSxhDLPRaWiwPQoPsdXBsQuNXVnd/%@Lm*z+XT@wvCWI&dJfk!xJs%&&eulOQEbcJ!dxKAZdzYwufUe?LkTXlqHRdul!sgWZnxv
check all 2800 %UWnph;zoTvHmBGhW&JCDu/$-Tiq!NKPCkrDUccpu-Of%FRsCoA@S@hEwifPveCi/C@ZLQmoaZqS-AnZ?gzhMlZo/IgOMHnn-yhjLgrjDyZt;LBvOCYZ!zYW
check all 2840 A--An?sxLEU&iNDezOM/bnUs;YL-F&*IiUOcJfLf?L@SfwIYL@UAkUx;VL*Z.tGYhlI@LGGu?GwFVOHa&k/?At%WfpM;pxkihQ/XY*!;S+y?FOFZ/iX!Cczl
check all 2880 yk@F@j$JFSopCQml/oxahvvMql;CdJp-OShHdFd/wLwf%;ChquNzsyudUwsTySd%XbIhj/qJ/AQgmrI;V@I.aSDKUKDkVyf@eRETMzgqicFqj.*Si/Lwy-tb
check all 2920 xeYjRgapRzpX&ZUE*GxYZyf*eSFFQU$JxFWM/!Atuwb+S-qsB$OcvNOeLO-&&mf?-mVJsLMNCYIeONIN?XjtCDloNPsIvu??nk?v!ya.RGNPOzQC*zQ;lonu
check all 2960 -fgPCkYNqsZombbS;colcHDiWkgES+CVU-;WlmlsyZtwBiJx*u!n**$I.u!s?-uBoMInZE/pMcOeWULqEcAzHYyFPrbHprfSLxQWaheqg+qEm.s!kyFxqvAq
check all 3000 vQMiNEzXKx..IhKefdwAY.ziKpo;@+@+zCsWs*DkS!pmehbjI+JRVvBTAade;Y?&hxw%wm?LS*OG-hdjxmxyn!pKRl$knzIwq-ZG&M%rJNiFcC/YqhgAnnWl
check all 3040 q@soSP$Pqv?kwf-fSwfuO+NIyUcn-dzBsS!asXv!G-+yxT&tq%QJZqWHfSrkUgIXk-FDjLi+WNWHFU;a-TNb&wBSyBGPYpzxZY;?yAoOZFsMCdSQp&qSTJLM
check all 3080 KqDICqpy!LfTEjhYOW$%-bULgvgDJHXQr!S.Dh@%VcfqJkMwKNnjo+cD/%cTYtMuooQlZtjgz-ZaxC%Ek-?DrAvMdt@.yR%ESl?ksj!cV&MrjYwuDY.X.yeZ
check all 3120 Hi&DCrqSyu+M;d?JwReuhwZLAG%GX@-RaU/@&zs*BMup$cy$Q+.Gka+nB%E?Ix;c$EVQiuakszJYgpnVT!pesGWgCzMeSVrLj$A;aaq.dr@-is*LeTG!tew%
check all 3160 kVufmDfC!ZGde%kZ/g@ZHBcFZDwG&Ggs*iecyt!xRsRgLT$yBYWPGHtRonLlSel*;Mc@/fAWWQeQEbPZlJya$cReTVKfu%egNYy.qfmyojvY*FiB%t!bXdqX
check all 3200 KVflMDk/VJC*jPqFD!&DKqZE+jr*Gvn.;YK/lsfCw;Pf%+fdcwS/?*$.*-g/c%AMHSRzcsaErjnIQiyo;pDiHvsQiQLCKbc;Zl?hsv-tWH.&BASA;CpDD@rT
check all 3240 IFIex?AkRsSmo?ydHQzCvrsOODYl*sj*BzWEc@wgf!pjfDxEGiRUeLTcP$yFVCrknkf&mOnqWl+?smwfwFo&d+*fsmXg-AJ.*Uq@x$qMlesoy!gQ$etCQpai
check all 3280 n;ifColRX.UL&nLb@nZU!AlOw-bYAau@yHOczS*AEQ?Z+QeM.ZkvJBzKdZ@sLG-YHcJiFo*gw*f?!&JgpF$@MMu%mRqGIq-BQkKXYeSjos?AzpKUIiM/I.pp
check all 3320 ;$?JuIdf&oN!CoOByt?t;jsadyQsyP/hhfga@Q;U;st./.eOoKonzdD@zm;pDctH&dPc;kamNMc+hEba$$Aj%nuWtN-UoAr*sl$bukydBUGQA$!vcQCYiPGP
check all 3360 IL?%bHnkjsoKWOECjgozf@@IRIkVvezDa+hA.KiIspRcAtYFWESDTSWq@ccgt/fRSo+MvOMp?H**crM+xWjzNuvPujVUoZkyS.kCGAC/YJcb/hu*KniKAKHX
check all 3400 jXrpoYPH&U%+dNgyAMIfeAnDs!IhEmc+YECwWhGfEnwpGl-wckYl*zo!pTtZiuO!b?fQPr?fuNqiR&QIlrrc/jFf+ZILHk-VxuXMg!un@M%a+gLjRDpSkzf+
check all 3440 ?ZxtBuuy+pCJGgxrkLhg*KHNi*L+YHLyvbSml.NdDLIkJc@@faD*-POZOErmhsCoolFG*bJbnv.!cg+Q@Nv*cKFN+bf+gM?&IjyqdcrJ?Xn!vIGg!ftlLBnl
check all 3480 YK+SUDpDGdjHnGBuBgGHQFL?/yi/Uc!BN*eHTzCikM-dMab+nHeOP&EyS$NFrg%&VFVVjNJ&+knS?!iZpfwFUuseZZItTfTbjclMg*$-$FXEvJ-S!w-qM&uM
check all 3520 LoY!mBDPDX?ECOdPq;yoNr/FYuWdHfzrgQ$YHeR&Hr/ErePm?k/CNNVrMoWr@NFIyMDLZuNDELPXpCMyYyxD/qRilGjdfk;B.gKAzPt&*c;+KalCNKaTTSk?
check all 3560 nEPQXt+%odYBEDEhnAcv@LTZTIRQIGspmq&%kIRcVpJMCtG*pB!-LrIUly.a!@*nNnzWX%aZ?-F+F/$TeSdXmzNqFqmOh*GHLrIL%t!/VhpyQAUdA/FWFcaa
check all 3600 wVpGKop&&cNvvjZ$RhKWQ&e;OM?RIF!y.IVxMI;LEx@gyrIf!WsQhXoHmiNSYuT/&N-k?tCqOSjZhelWpjXAkApKBcrwhKLQ/otZQ$%WB/yYcKunQMunhBvT
check all 3640 Up@LB;tBu$LV!L%%JPTMDKnP!bgG?Y-;DGZFedxqmmWufx*WMNwgn+xCTe&D$&wFckuveBMQr;+Pz-./xJmX$daHIPfuYT?H+Vj/YcGUMk/R$m*flIuG*?Ap
check all 3680 h%NlpXYvk*kYj;BzIq-BhmxI+WQyToG?/lBROgohJxhHRWxNxVYEDLuPKuoSPuWsccmz&$pluPYBLx*dZioH@;RURybRHCSlYlkAdTp$$GAFfpyQ-;LHCMB!
check all 3720 TAWNaXFheQdsbA-Lw-TZctfNptET/!U!&qnWHQfRiE+IIlvYenSBOWJA-VsKnIX.gAP!CiKpevljIXHwBBvKSSrsFnF-+*BlznqraJyTWtZ/*rDZNb?hKX;e
check all 3760 p@FrIbu?rf.zWUpZduxUdHOU%kPcvTaOk-.y!wBbQiPGyn+pKEkBRAtg.kpG%yh?NMZMSByKS@!PcYAIkrrKkCxgKP@NGN/V?Z!zSGHX$O%mC!GtnnL?O%%M
check all 3800 &hRSsP@FrSPmXqrSaxSiilZvtFYA?KGh!n@fkQoIJK?O/l&zkz$t;UeC-FetyALyhW@vf!IBAC@%IFcVu/I.S*BnSDub;@jr+D!eWE?KWFxGoORlqqO-r+KI
check all 3840 .vzdvmEiMpUz&PweeRK$QclYBC$Pt/sRmlerpEcB$HZ!KCzARJQkLDKIDLvMIBUIVVvMARkINb+SS;VV-tqp@Yo-imGhyJo$CLqfUbwurnv.wKQXwDAf@jbG
check all 3880 XsNC!bXEb&vp;SeuZgxf+kW*uIv+U;jiQ;qcjkQdeK%&QnhrpiLNKvDUYWn+LULYVQI$tl*nMQfEUJcHI/f.?l@YvK*WdZb*Z?Q/WAJ$;rOGbQK&l;FmZL-U
check all 3920 -%U%pQLphptWTGpaZtRiBSFvaA.Wvw%Voo$GrNMbdBWh;JmX%MqQL+!!+E!zJtDHYOa@HkIaS&**J@&nU-/dDDGmtJ;VqEP@cXd@MK@@q-&QRyB*PrBgWaqI
check all 3960 BNMEQA!goRzM*rp+ONUxmKuAQmokeL&pucvKgvn$&jNQnyNyAn;CLWKadc&ZPORBvQNpyR-G*B-v@ZnCXpGpWPaqmPOlr*?yg;BZDPmltAYslI!M%sFBbXCK
check all 4000 WidJKF?%vPNQPYmFIzn$SvdopaYeUNYLm-s@syDrhNooQckXQsMPw?XiqNwjQBJymdCt%tep.VErIPHePIKplK%Hn%rtN%SBGRtTtocjNXjhlPlbjTqaEK/q
check all 4040 co;zdjK$A@ZBo+GpgG&ayEP+pUfm?.KrzrANkjaECrweoTfviCXpBENIhDELcD*Y&$MtcQRIeI%KlM?dtbLOtz!AE&zAs-Sc&DVx$HNISoAca%hIfd.G;?L-
check all 4080 zuB?lWTvfdF!uo+feCg@Mm&$dlV%rpYkY-RdSX@qQX-yB@uxYBCTlzA@RvCBirN!ZK@.R@m@hfH+iFLMf$-HRmJ.DIFqLUZe;Duq*mUvLOjhb;WJLlUiGMyf
check all 4120 sLhF.X*xbqFGd+WoC-wCwI/wiVdBQc%$ZHygALP%eYHGCJmRpUIB$OQDcf.GPbEa-$n?QZXL;ppS&&Q+vmAwGsbnxxuHborOP%/jsmE!nkOqFQMNK@nomqAD
check all 4160 uKLXb$bYVJMjweBBVCVJwPQl&CYRaHZF@VXytNY%.$ZPZw.rQWt@zhbRO$!Y$PnPEiF&CtMykPnhWbEygtxmq/kduvqquSUxNQSQAhY?ME&lgcgm+lKhoMcn
check all 4200 bXAcjePjAV+&rOJJabZBK$UKofV?+uthpLU+DgcqmKuwkr&RjZ.lRqbvinQLWBVBPB?PG%g!mytvdbdmwWB+FlgKeW!cSrIJ-@oqbr/@XJ;BH%UuDbFscCBu
check all 4240 VoxEL/xDhmdMpu@;gwCEPXOF$w.NkIGK;Fecq$.!ANMJVILjyRWXpsWNJfiknxXS+ESv*Kq+lLIxG@;zygbQTxdjS*Zq+&Pb%QPdA-oH$mjS.*/bBTAe$jOH
check all 4280 -nWleiKolL*c!j*FP&O&yoEQMxKnuqL+gtK+jGT-$;+GlYbsKIwS/khDUPyA*Ne&ATiPC-E?qJ..KZGpZzNOb@FY;GpgtwrPTQn*Jqx;OVKD&drV/O.k!Gww
check all 4320 ;zag/%gHzZygPpROgu;E?SJlbmh!vp!;bNaj@j&bzwuoYoFxmPfQuFU?&HNI!$-+$l!LcR&N%PiCDD!A!zONolAaoC!/GMoDQXKhfhl@/YlIQSSfMLo.DUrg
check all 4360 %sjDW!lSS%NTR!M.M/KY@SN!+lMx/nlB-Aha+Go;/rcGEGwOZFO!;WTGjFkpVxM@@AcFWZX!jIU?AV@BpSgeUKPsa$JyAanXjtJ!&MUTV;-nGouffNbIBURe
check all 4400 CySU%Uy%sZ@byejn$m+j*;sHhJLd?eK.Zuwi&?CWmmJ$TPxWMDMyHHI*DgQR@cc&fKLPPaiWl&qtTqx?Q+mj%FcIB@br/MZGEg%*%DIxiYBKfXFBA.oH&mxD
check all 4440 hcEQsBj+JbvPmtdaZuMRhpg$ranpX!!lOnGee.CRiDWrcdpbg%%QrK@DLCIgiLMw%lp.WSY!bqRlB%SIy/Gs?FfGMMt*PWUn@R+RQt%GYYWzkeLZRjjGW&FM
check all 4480 -uklwqtUPsflMjL+@rpkomIs!qr&TT-Dp*fGUiiFDQaNDV$!i;aK%;Tk;Yt&B-X&pUEDmOf?y.rrxfSmYLi/LPArw*JTvVnTLp;B-/*v?EcuSsuBZE$pkvsN
check all 4520 !/&V-%/d?mjRemZ%u;HmCSL/?M@;WEM!zJLkzorXecEqkcvW/fHAaL+QaB+aprDqC!XgRP$aCjkSOnkXYZztr@OBu*tK$hrqlVzliRA?ngqDlxbhVuwAT-Rc
check all 4560 tcfBzbrqC*pTEpTER*OTXmkVYEapdddHmCR!ATWiiE$@xSanL-G/THm;qrC@+WuQRAh$iZXLAfMdpAsT&Del!dHbAtfPFHSIg$xTOS@t*@hA&GUJeaWT+Cpk
check all 4600 E%%ZsVIXUiVnlaTF?vFUmi@q+GDSxrsVmhHiyBwuphIWgsOXgC+CERkbrkS?%FCskv+FvG.IV!.JZsQ+ybGU/zhF*xsrqLIal;UNTqcHHBkI?d?Zlu!;SXRt
check all 4640 bSrDSP!en+MsgRpiYDAWVKBUji/FmAJ*pdvxsdB+.%@L@rWpN$tr@j%//VjgvWzdTW!GrOyzPhWQULLOa-LlXlCNRR%w@sg%GhWnQmg;eV!Fl/Rofkn*LUqm
check all 4680 NfLG-HFHOazPCFttCuyI/VsROwWVvYcqTf%Kw-aQSuoaNeDAY-X?jwURlLCP.szNN;FG?jcqNCw;wEy;CUnIydjOaEVfS@f/jWt?S?Iwwz;yQLAkHwEPk%XQ
check all 4720 Eg+?lBJlDbglv*Qg%bJmYbGIYf!I*/nxZbUfVAwl+ZZ%gDRRmZ-uaEXWVSyMwbNa/DnciujxFEJnnt-Inzi$?wnUpQDbjlUdbbNhYfEHwIBt++INr!waB*wZ
check all 4760 r$!H$+ON+xcypRA&Z.BsMYzAZnGy-*nGBObLBIrqbLTttIMOPv?m/gWdECX%yT!KXPU-MvyhK/?Auf&qnW;-HrsHN!ebN%lLaprtb@KVI;SySJYIRiesQdDT
check all 4800 !WRL?oEid&g&$olAGGX&YpAawXitalcNYIOgxh&p?RN?LPR$?jXNNc%L&UeyV/gAp+.cQfvADNs/%w.IqQwY?A;Vr.bYUqN%.PFz!QMt&deNHOrllTq-GfFn
check all 4840 TX*%poBeK+zcnZPQA!QHKntpj-zWt/Uy;rcACRDcZPj&vKt$skkk*TgVtXcbbSuHywsEusXFSgbUxnso?Bz;rf;eJyTUI/ufe?%JiFGlq?zu-a+oHVxzzBuf
check all 4880 F/oIYCXtV!*m*QAaIwcTpK*aOOJosuPxmBe%JGc$.UizxSZOP?u!iNRdT?pIG+/v!jiCdNAjE;HLxW$kHx@QeU$.sesPFmQJ&bmtYsAX!Acgfk&@G&HuSDNo
check all 4920 VDxZ@hy!PzL-NPsqFNK.IG.EjUb&caqVdftAX&YOYMVYoYX@MIZAlcsLn-B@GD@YQZQ*+VOE!nS/bmypNBRQyAZfgv@nwjrBlz?sUQWE%*eWmski/qp/iB$!
check all 4960 rTidKWpx*a/%HAw/JJv@H*+bzzqTBHOJSNfbfzGJ@FrdPQ;-qnh+?+c$YNZ@bg?cCNaDb-nUsUHxM?LeNV$w-I%;XyD+vvroniA*rizWy@mBEIjnWfgi@As*
check all 5000 ATG
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDFwtQYoIgm$
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p19A9mp56?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7NF3R
check input 1715 nFQ2Od3jh-m2j1w7Sw10NCO&9Od71&10Od57*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73.Y154x2v1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4d1s%1Xe3*M2c.jyP1s2tw2X8v1A.1Jp3%3&t5-s4ijmUhQm;HVzSAPaZIXqnTWoD
check input 2710 J;-uC-UEisMYNswkAw;.?&!A*ISLE?T1MaPY&qjSKJW$T/noYDCxNaSXEjKg+KzQ!I+HnUvsnIw%Fsj-fmRzRhuM;Pv@wq&HpUzvy!TXHjMhsgY.UimvfGD1a
check input 2831 @c+PxTWZd1ot@1y1n12iu9j1F2q3U7zu1TQk!s+.j/?tGL;pL;JvKpCtUrXVKEchRkSOVXyC*zG&HE.X/CM+-TJHh$JRb&.TJsmdaPirBvHNnFxb!.ISC?-d
check input 2978 oMgrjrZW$NOWMFoZP-%q&D!B@QlFBVU-;nu?tGEQvlec&aXUMjw&MjwlyCj$GLBxtIPT?JwX%NnsbCnBFBYzct1vJorWLxf-PwD*/!jrpCI%g.sWDp@JFfAu
check input 3098 byTxFahAuKwWCfzID.M66%9/M56lv139u7x3%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nST150Kq21p7kY33W9kY106W8kY6D164/7kD74b.O+/RJGC&z?SL%J
check input 4082 wHdCqFYyeybAD@NGRzu$VyujRzXbyVvesJ+UZaPbLesVBvqEB&;yL!zXw?KaYU$T1&gX%YzE1jldhND.YnoX*cWvZqAk/Rhs?@msVsUI$d*jp/&vYhi1.mpu
check input 4202 FQJCkD-aXP?-MJSwqPH1hceL@nzbViwjY@*vwX1@VtLcJPinrLl-y?bFrt*Jh!EqrYqB@ikF?Y/I@ryb?EzCi.LudRiWvTtjbYQItZuWBpdb/hF+VezpKFYn
check input 4322 %lAURhQ$;CVtbfbWaKHu-OqPmG.urSAkQXJuCFSQqFErBFp.YNfK!imRDHwlUqkBraJ%M;CuVdvkI-WIymnk.1%Q-gri?Krpw.omq;eUrzt+xcXDjNPJm-1G
check input 4442 ?Q.$tNPCYLo1cNOoKuK!fnzFlmQtbew$Zh.gqk.tuA?edVcPacEbA/%-e1EGLd-aWa?RWxjOurQpbeao?adSOhSKCj%tWQlqiwHkbNM.?EG$BzOuiUHhbtTv
check input 4562 /IHuNT;jqIYEh$fYfJuBXJ?btfrR/y@nB&lZM1zkl-MFN*m*IgEfIg2TE?QxYrxupKyV63w8hV12%YBq1U;wojmXpAWhb&TJaAZ&JetkJcveEHfWR1YMPA%l
check input 4761 VwmcCTNwRpDNlh!oLBuO?e;@JDCUR1Fh-OdW-ZBb;D&bM!rwb;nlvGPbDi!rAVt-t;&v*/ckNIKc%BM/CHq+/KS@HdbhtRwF/RN;R15D8;R95e
check rider 0 %W$+GE;-fgQwFq-c@.szkCDBbovZQ1&?GWorDbT/+v&oR/K1MlFidNBsmMqioiV.EJerFhf;QxUE/WKcNnArT;+d@fLT1es/;H/IjqiY@GQIR?a$Ufcr.Qy&
check rider 120 UXhI@ZRezkDSPclIA@1nUVYS+s@*LIxE$Q?UZErFgsK&mQI%S@FzfLAI$Lr*keyAkFR%af.omzO@!Z/Ke;%E+HLP1*-/m*DWoIaJIsAIhwnioNiJNlDUYFs;
check rider 240 JjO;/olEfHSVxLlet-zdgdJX/PmkbqlfOMQJ!JIN@.szSdXcjcUHGNYEkcJb.wNQOIeUpADdEliBa@v+d1wDeUS1CSrLJrpNE;KU%*S&mkL.2qhyUVnO+E%v
check rider 361 -l%OijxJaqrwtGvV@U?LigVb?iWj$LOzGiNZotwkl/kS;q.S&bxefghx+TRK/epABJTJX1u+MzPVQ;w.PcL%sfjX?gSkf$vqBp$*e@D+.yQ*mGBU&YoDOS;L
check rider 481 Y/d*1rWQ@WLaVeQXrhJmKHGTNnVPga%qK.oGX@LRTiIOt+GCyzE&s?uHZgH?RCIAsTIQFwuHg/?M@rohUCInIwjEF@Zxv%UrXfHt&HqHD!yWvZp%URAez&QZ
check rider 601 hAFD!SxLOE$uRxGLkK!Z+Td&WrlQ;i/@y.;xDyxen%Yhod-DPKUzk*kqfPLb*XEu+TW?Qy*Pawz$gsxGi1O;V&u-hFHvsNZ$vaGkK.w/&;cp?TCA/mXm!%CJ
check rider 721 DGsNyX1?E!XEzs$dkzPbLDUcnqaX.FWSTpGjqKh*lej@s?jg?KC!nSIZ-&*yJmt@OVD-lAyHVmzrhRenbWxwhV1Oq+Eng.Ta1;In+z*yG/!LfCqsdN%T+%C+
check rider 841 IXQlCQ@GsF;RT+SNbe?DsvEkhXgAUi-uaOCDxKpymj+fh.HrbTxtS-1HovoajrHpG@Y?bpYtWHA-ubaY@NULVrV+vLP.mY*Zf+F&Brjt&?PaSEwh1OPXp.@Y
check rider 961 asv$lN-DfvbZcVS1k*H1TlB.wz*;jfXh*qjyrKVpmIGkp$%PUzJ@e$@Ue&@h$dFLitGF?yLHv1Zq!PsxXR$OL!nQ.nOTVOScKOaKPSDzBONwUw.W;sCU;/Ny
check rider 1081 TIRgHKDz$dr.RTP-denjwJ&fo@AnbceEoqH%1w%vOD!DliZ1QYVQdiRZfb?FhiIk*uZ?zOegjhmVTmZbG$QkphZSwGRvgcaDaDlBp-@/OHpvLZwRHGleQiOt
check rider 1201 WMaAM-@nRkRDHkgBJiKZ;dZ@NAkPJ-dnGLxMN*JC!afxjWMTHr.X@UW!drEfIdZekgBlpMWJ/rhiTiGdUoUSYiw&m*Ax.NYR;Q/*?H/@ipiFrVGpBY&Arkvp
check rider 1321 KE@bi+kHMVTBhcYCv-b&V%WqzFQr?tZCbBM?hva;?AJTpqDX;pGbRw1@&vyem$iyFGqhetV+aebhrWYiZ*+kpzSe$kTi+beoCG$Zg%eS%YgdEl$HwcNRhie/
check rider 1441 edWQpAdmSi-%OE%rUJGObAOrV%?I*zbB-$UhIquyCBJLR1HaQr$YqxbIKoj*ThXuFhe@I!zyq.bsw%RYVRizre$wZanIf!iZ%PlOdu&aCsH1En/eo.?Qng@w
check rider 1561 VAzREoinijzQrDa.1nN?Jz$uMwyjkFSnNxaf1HSRaPAKGJu/BXdWNFJS&kuJ+afxBU.GtEG!hNhl*l$gv@hK&Auz/Jl!$ygTAl1SzecT-xeQNRzWi%jq%Dlf
check rider 1681 *nS*ax+z.B?B*Og!Gxq-/@kjEeNYz%;Br?M%lgQeRUR!QWObmDgh/tK@BzkpTo%oWBSvuW$r1KqeJgyF1O/B;Cq+GdP@XSNLxj.sRnlBH?yPQ$?Y*vQ;PXRN
check rider 1801 niCa;G$FLCS$B@sY.Y*@ZP!wyzxyNMLD.@HBaWxS@v@p1CXdNCfU1xF-XLjpI;cV%e*cox+!cSnaDgstp!Fy*r*Zc;anTVKsqUdqSarzYDeZkhE/D@MBmrTQ
check rider 1921 fMrxChCv$el?ySK/AdmXT@tdqhfjYOq?qRmj*BSRz@xd+hW*@uFeHkVhGKqr-QFECtukRXysmJ;ITlOwgDXYoeCy-S?/eSAKDZJ;cpmWybY?z$R-1P!zBK1z
check rider 2041 yLhsUgEXqQesoTqdEB&e+v*Ti/yHtEn-KRL+W@rxhqiNvgtOdfIj$Vn!qJ;hqMrq.SOF?MCer@cxvhjFcoFMemuUGFrGXP$-*skqoREVrFZv1o!VzgojoWfo
check rider 2161 ;Lm*1J%w*WRHjg&YkQwNSCz@fBiSrEDVQDOrqS@hkfc1xkDTsvcVOhfTBrhxHL@w%fzDZ&FaSqM$kgVqkLgSrd%1PuXNabKv*hcXDxa;gNuR+VA+datJmfj&
check rider 2281 uXSoylNlZVElh&hx+bGFIZ$RIS1Mh1LBEXmRFvxz&us-zhe*%KcZj!k.n%Arclk1WMyKzdPXDf;e?/UqmLzjXfwWsIx/CoiupTb;pHGR1oDv@k?SEvX/hJBD
check rider 2401 cIVhYmOwc?CVd*zO!dcyZ$cSzc.VT;r@NbqA%;qQYEy&DFVWwbkyTaJ.V/gRvUFCPpGhFx%CtqKhmOf/tClwnUWw!%AQkb&UDaV*H;CkxZ1kSQEcZ$OBaBxu
check rider 2521 H*yBy.yBI@i.WUd%OB?H?!@CARBqwadyhiXyKgC$QbCykB+!fMf1vUoWmYhQm?gQjp+oRLAFEHi.zks+f;.Pa.!*fbNvksDzbMVb%.Wb@WNiubHJZy%O-hTq
check rider 2641 lvH?yuyvtPkFK?Znd$gy+r%oP@aMzch@Xo/-ft;?XR*Pc!M!ELipAu*nxRbj%YmLMI.l*BxNhDhdnw;h%-ZyjRSdtYFxuPbcHCX+H.bhburiWnqOaM.csgYU
check rider 2761 mu*U?YV&bXcXgxidCS1UVwqQHSUq&advWgcBEU+zc@v;euxdqKUf@m-hNTGug;&Ab/XIFPB!kc%wNrxnRqbArfnCGJG+?hKZGgkVjxjQX-zBdZiIuwpfC-fI
check rider 2881 bjPJVhogtN/1ZdKoaOfy-rD+u$ck@nM%!jXNhNQXJVhqKlJOS;vuSnZMh1D*tH./OjTAVbSKbJalspwnbIT@bMG!EokpN+@$N%AJdlaVz;TcYFp%zn1wKdfM
check rider 3001 YPjo@hYHR-mfulG*yCe+vu1BmeojhYtTxOY?RSuh&Dx1NV&TB%XFJVkyD1JXpGFNi.J-yWRsDOa+DkZnYGv?AdtcCy?u-j@ct%WlLW1c%jK-jYZ1BOKY/J;E
check rider 3121 RJ+BMgc;!oGV@-PtA.zxQ%Q$lFiQtAZuTZaIVM+d%ivRBiW+fTrHWL1Qb-1YNyk-Sg/eWrm-TOtYd;R!ueXEGb;eild!RIGcad!H@SbCW+g@lE/YFY$nzIVE
check rider 3241 Swuif$tXOrSWi-Vnh$y%Hhu;R?zt+GP;YudE!-xsBLFr!BDkeLivhgcy.ClEcQOE;LAi;Gtkt*SY-GrJZMgjsubXeoK%bdZ$mUIbgyNwPoUQLVn!uxbv1*i-
check rider 3361 qeO*CrkQpEmd-vJyEf/P$!%sCA&sEc$gr-MeciViIvKhx;OUSXcwUB;?pXTlwtbiaywOikAJj!@NWR*gsceU+BhuErGIQV@bepazRTqDVjM/ykyVyvSTalB1C
check rider 3482 Tlw/IJ-i1!pl?Bx+plRzLWGv%$qEDvu!TGxoXrjm;MVX!PIbiJdg.Z%ySUTCWlULpZyFW+n@MqfoiEmJvCQLwPE+iIxLvphwfsACXEZxNe!GA.xT$BVh;XHS
check rider 3602 NhjiLeo*LMZVeTcNq?oFS-v1SbCtxaw$@!ceZx-w/ThApKuK!kcQ*W*qCB1%g&x;S$pFDE*-BJvKw*N*gGPwHgdDIHerDVSEfausxPiTtvuVU-wq1HZyrtTq
check rider 3722 vEm&RxZ.@mXM&ep@LehAPzfNBRkMkezF!P&*V1w1g&gRaJHfFxKYrDHPlX1%U*HavbQoqGyAGJ@Non?C+CEnrHlCSuGtz1EXQaNrou@NfR$JAzS;fwgOCTqj
check rider 3842 M?qb&j%FsIkpfFR&Vp;@ehmny-$iN@QcM/@s.?bStlHYkXONROS%K*cJvX;n*cpSxUpgFsftjpl/OMgXQKVKA*vAEimEjlON*TgXP$FlKnN%c;o*JjBYZkO.
check rider 3962 n$iCkUzKBiyoT/nAdGVyiNoXU1djQlYN%j*C?WRyjR-yDrGPybwvQNsR+.BZAxSr+yubwiHFStnIUsIqbj-EHpXbHm-HjX.Xtwc+p$jVnsTqo%PbjBTvfvjb
check rider 4082 W$DUOyCbX;DSX.v*PwymXgQ-cg/X!PnhKRZ-phL1uzr$kWQ*B?m+ivjewhPQDtunYJd$cqVQU%-/Hh-QrfdGnoR+EQigIMdK$@YCKFrl/FluYLo-&VjHlXQz
check rider 4202 yhG!SI$/eEeS;PENcYs/iPL/r%K@Bv/@cAGFf&1pLGIA1oIxBUtykwrgY@naw1IOmHcY1!oMvmQOqoTLCyRwXoBbwL&m?wehRHtFU!r+$njGRyjB.Z;+RszK
check rider 4322 ZCFHXe+ThFtaIrVnPZ&vwxfsYGRIhA%pqO;xvtWS+X!udgHnopOm*1zcSB%Gh/s%;HW;MGBABZHFIze*rHU/YseZ%pXYvsdt1Mtc%Uyw@SJZOpz!+bAgYmab
check rider 4442 DM*idpKtEsy.RVJOoF%mWhdjVwzLNV@!SNWrjeZ&q*YkSAHqRCWrpXZkWbfX$ED?l@*@g&?Y+q+EWPgKj!H@HJ$G;B;ZszZ.pT$OFlN;XPws;vI;VTyvI!aN
check rider 4562 zm!b/mzPSa;r1Boh!CkBiNuRQIFeSz@?@!r?FK%!feicLnq1uK!q&?HE+bxzTmbsxIQHbUmW?wkbXQXGPH/sAbvyLAzDlk!Co?nlzTrSKMGDlZ1ukHMZeAzr
check rider 4682 nhU!FMNYmI.1y$IzP1Bbmk/UVDa*syIKJu%VbiF%;d1wy;J+J1ngnae!eAxEMeymgq@pYOxlEVxaH-HLxAiJEvQ$NiFpAwLP!ONm$xb!SVOF@t@QjO-pghID
check rider 4802 FXiMP@%Wgm$I!dOYQ/NLSMUToOmeybrbEP1A-Lu*yzRrsuzok-tM@.*d@G1%Ug1*BjtVIxnkz@Zt1yqO;Xb*$rLgx?bkCuwA-&n1OWOVj+pB.pRzir%UuW.t
check rider 4922 ZQJGeaLgIPX-.C*e%R?T%zuzCJkX+krdnRfJ.;/a+$YSmy?1hFMxRon&hrzc.lSCcosfdGEvP-YT;?E
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@28A&lxEIkdEF$suKahoQ&PrfDRSGvlCjGa.dCmq%MOEa@Bev?*@;YB?ogQW1/s@FlCuvNtEW+N+InuUcjHbNUj/dN-T
check timing 212 $Br-DlZ33*TrvSg-+?EMI.74qwb%WiXQGB-uc10V35NRWiqDgto/hlG66Axer/T%LIegOm70&Its&/jHroeF&69pk&cv$ke/?mEXDH1T&xP*&CorCgR*A$?W
check timing 675 qtLQot&+BeCZ*A$KrP1%yYd/f@tzJV/mMk*bhy!kLNPG@Fo$Vhln;nYZ;gqbCILueNtHUOHg1jPu&r&IWBL%nW/jpl/N$uZ*ZexfLUokISAMJZI*Izmyho*l
check timing 795 RX$jwTUmsaG1ARERQ9SgRf&k/ZInMnx78?dOz?ImBeTRYk?cG$d%Q&-IlwlGdhq+r?t%AhTMCZySqcf-.F8WntkrHXiv?tEhKRMDU!GMOB?/%LIlX@SOKoS@
check timing 1006 QydFqb+XpDUbNH$MU?@vAm-iHh62gpk*u?VTjxDtH63&wdUTbR&rpYoa68uQKeEftmdljUs68.ZAQYNnwTgVWKp.pohdxiDkYOA*CoF@RHR&satu;hXqHv!;
check timing 1379 ivthZoMWPLVDj-m?jVQKchMIvVATYt&cATd/qdeirkOxcDrSCn%wOJG73dL.UXt!r/$!aec;bR!LRN-;&PTekNrQ?kKfIrL@g%SAmsT?*IjUduxTLy$y$&x*
check timing 1570 %UW!DwPDKwrihOx&u1!J*&UEL.i$VU+beqXkALaWAX@17xMaVJqNp;FDH?qJAnWib2zO.V-H/M!TbpsAYWqAcelBbil4M;TDSEuxY%VSwEq@P;reqWzYZ.TY
check timing 1709 +;cA1OK&KD!C%+b;LIvALNTWhuQlARwgb&RfIGvlmXO@GnwPY8*tdaK+UiKMFRFJztgdf$eR&k+F*c-hI@*xkfDOPN!fR+HnOaf;c.VdkAVpBLmhRmotJKQX
check timing 1836 Tns&ef8ntb%Ml?wXreD+G;x-$ZD%MInimfeBmqp!cJHwPUtJa@R&RN%1jrihV.rV$DivDhOIzeDrpc76CX&ysJu1iux/r46Fz+YHkLizXhNMEhiJP.QuyjCk
check timing 2091 /hYTvzMH.cUj@rEjPaXyLTIb$G?aTc!WY/P6wKoVUksI+WjuNXuioJRr1Os5qL!OdA/jfHOPZ1HRyIOoJ1Db$PCedV.UiV/tWD?KrbzYfdrzE.HbAulbOGpX
check timing 2249 -+FvJFaKeRdxF66gol-khxsbTcelrUyHR1@fUDL@N*qJ@AtuKGFh!-K1?&nYGjVqDtXQkbYu&pgBeOP*!&cA.dxI?@+hiX?-PcGvPk2IYB1*HWPQijuod@Vj
check timing 2434 +?IpdKftvuHZDrRG!W.1%ouS-GAryILDY$&$fBdsu-NK!Mmcsp1WqwV/YKJTdMKTi*n-NVRSmSNLQnv&ZqJeVxBIAezYKCiDIhmJ!afZ1g*OljFZ*@Vo%RW;
check timing 2554 JxIZH*XvhWD4t$dXKUoLnkmA+yHOSj&nIw+co!TAW-i!s!o2XnyT@Q;lQKZxt-HFlT!w;wlLwi+/ntg.2BVYPeAM;V1BVFcLvCahRon*WgFC.zQHygw;Y-/n
check timing 2679 BkFNCs1ONeVu1R@AmepAJZUtj&1TA$?uSWPJeu8yNTD%xyqWvpwFlNKZc&%H@b.eUGve!vIT$&NnZsi&z?BkGqQVBUc$DGR;@d*fuE.eLrQdX+jOLHPgAXFL
check timing 2806 YASNM$1btp*1/MC7v8C-AjnAuijuo?/AO*FW5e&vf1yroC-LlkCOtIm&J!rt127ghx$G*Dhn1xol72RjyDB8/-gaCLxoUPuY.QY$In$&FE1OSkLHCJity;@I
check timing 3144 ?s.f.jG+XB;AvJXRbsTXIVvsIPMQhy-Cf.seNnlue8co&lvPWI?Vs@q;RNq.rZVehgqnGVjEKjHD&f1xU$*CUDO2-OJgzJrKP*I&e&;pxVs-/!wYZX&fjTaj
check timing 3272 bQR;EzLh1$dKm@Rm&54-fC.awsmso!.V+/sf.YSEILkaZ!GIXk+aHP!Q;ZecEDHo%FX@i11kXf.OmaJjTJEi%qjOcXUrIdUYogJRrkpPREYZPxiROKRAfKa?
check timing 3463 UsDWU-Vtyro!B&37+xQlW?Rn;W!eB74aVnHXod@igvMU2JC&NfRt1N!AD-NF+NZ!.t;zowPIp?ZTl+IWnesvRJvoAeBtWqyS@adGHORrMgf$EAeNx8KN%srk
check timing 3698 I;pSKo@nxGibw-Gnh/mQtKDfB1aDH;To?sBJoD.ymkvMyX?KviG&WusM@Onc+nQl;$a%GfakERHuSFRUZup+zxjgj%12$8xOjrnYkLAP?YQme.zg?oU-?syC
check timing 3835 geRzyDV-OG-byj1PWGPtmUjJ?@kd*SJKe!%ZH;$vY-c-wEsA$dS%ODKvMy&wkWtfUHmukD76Q%7q&HiK?/+IzZIXmn1Q;g?UIV-nNvZDXHZBlDmDqdzgmGjM
check timing 4035 v?rpkFgQv/*K?ejcPetmfTxixUxka+fKkw$-VxtzBbs88iMgtv.!i;NDO58D.Eg1D1b-dmrt67F?/bB.OoQe1SCiOVwYxFofjZHnPhSEnyez$QMEFQlWdiT@
check timing 4362 y!Ia?Vc&bieYTZGNz@uC;lTM-BMEPMUF&cTmKoSrf+@gz1muCHTvakB$vfel?tD1Rm;QKw;gfyLkPo!T+GNAMJSasZ%rv?RYa*gVX/qhMPBSetkTX+dGNVdw
check timing 4482 IgCVRzLzVZQ!Azi+LBguWQXZrPwmNGlMiXlxqQwm*$xe?cbfyS;1Xv%wapC1dVzK8!tk+K&u?nQViN!q-H&pWciquJ*SHPD.KoPVuSn?eM;@k+pmaTQ$RrAP
check timing 4609 k.WdWnewEl/uWPvIPA%NaJ*?j+eFXoicgwjv$+Igj44T8NYEaNUa*NoxkJuIb-rnpkEQWHdr1uZO+ngMDj%o2WcAg.qFPJd1*QV@-qnPx%CtQBAeFtFBo/-t
check timing 4779 U;b.ElaNXrWzltcGwP$gqj2SHI&NGH.F%Dt-*zHbqEs;VaMjPAeO-SPCDhKlLhpCW1qlIht!nIHmz!C/?plbnt*zX+nRlDnsr+8sbrqHkt?Wv%$Ep1bNmxZt
check timing 4907 r1qH+eNpijyXQ?R*crR+TzGtDVtZkPVZsVZXky%qmCtbPHr@zYsf!KIpE?XnUGnC?wG@*prez@x
check grabber 0 A
check race 0 C%80A81y87P86?58A78a82k81r168z148h133e75z80b81l87+86R165qn81V83N155O77Q92i80P80-86K213u84L111D181b88E84;158W170i86;81Y116P
check race 3981 Z183$70T79w228R148t182a
check mover:0 0 FK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK
check mover:1 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:1 4740 GH59K
end 7b373aac5ea95fe1
