pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=90 marks=tuned,autopilot
identity name=last_gate map=528420c1f279bb1c tuning=f3a607abfcd6fa55 inputs=4d951e8dcae6a678 ode=bb85c73917633a6b
level last_gate
mode custom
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

1 move=0,1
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
1 charge move=0,1 yaw=315 pitch=65.39
1 charge move=0,1 yaw=309.05
1 charge move=0,1 yaw=303.1
1 charge move=0,1 yaw=297.15
1 charge move=0,1 yaw=291.2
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
1 move=0.12,-0.63 yaw=60.7
1 move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 charge move=0.12,-0.63 yaw=79.85
1 charge move=0.12,-0.63 yaw=83.68
1 charge move=0.12,-0.63 yaw=87.51
1 charge move=0.12,-0.63 yaw=91.34
1 charge move=0.12,-0.63 yaw=95.17
1 charge move=0.12,-0.63 yaw=99
1 charge move=0.12,-0.63 yaw=102.83
1 charge move=0.12,-0.63 yaw=106.66
1 charge move=0.12,-0.63 yaw=110.49
1 charge move=0.12,-0.63 yaw=114.32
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
55 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
31 charge move=0,-0.68
3 charge move=0,0.13 yaw=225 pitch=0
4 move=0,0.13
48 charge move=0,0.13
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
4 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
71 charge move=0,1
2 move=0,1
75 charge move=0,1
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
teleport 0,-14.5,0 at 2400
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
19 charge move=0,1 yaw=135 pitch=-90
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
16 charge move=0,-0.18 yaw=196.89 pitch=0
2 move=0,-0.18
85 charge move=0,-0.18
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
29 charge move=0,0.12 yaw=159.22 pitch=-18.64
2 move=0,0.12
98 charge move=0,0.12
1 move=0,0.12
90 charge move=0,0.12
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
1 charge move=0,1 yaw=348.87
1 charge move=0,1 yaw=343.84
1 charge move=0,1 yaw=338.81
1 charge move=0,1 yaw=333.78
1 charge move=0,1 yaw=328.75
1 charge move=0,1 yaw=323.72
1 charge move=0,1 yaw=318.69
1 charge move=0,1 yaw=313.66
1 charge move=0,1 yaw=308.63
1 charge move=0,1 yaw=303.6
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
1 move=0,1 yaw=157.73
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
1 charge move=0,1 yaw=59.56
1 charge move=0,1 yaw=62.25
1 charge move=0,1 yaw=64.94
1 charge move=0,1 yaw=67.63
1 charge move=0,1 yaw=70.32
1 charge move=0,1 yaw=73.01
1 charge move=0,1 yaw=75.7
1 charge move=0,1 yaw=78.39
1 charge move=0,1 yaw=81.08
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
teleport 6.5,-41,7.5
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
4 move=0,1 yaw=236 pitch=-10
1 move=0,1 pitch=-11
4 move=0,1 yaw=237
2 move=0,1 yaw=238
2 move=0,1 pitch=-12
5 move=0,1 yaw=239
5 move=0,1 yaw=240
5 move=0,1 yaw=241
1 move=0,1 yaw=242
5 move=0,1 pitch=-11
1 move=0,1 yaw=243
3 move=0,1 pitch=-10
1 move=0,1 pitch=-9
3 move=0,1 yaw=244
1 move=0,1 pitch=-8

entity mover:0 gate
entity mover:1 west1
entity mover:2 west2
entity mover:3 vault
entity trigger:0 sun_pedestal
entity trigger:1 moon_pedestal
entity trigger:2 star_pedestal
entity trigger:3 vault_plate
entity prop:0 sun
entity prop:1 moon
entity prop:2 crate
entity prop:3 star
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:1
event 180 mover_arrived mover:2
event 205 bounce default
event 241 mover_started mover:1
event 241 mover_started mover:2
event 273 bounce default
event 341 bounce penalty meter=1
event 379 bounce default
event 417 checkpoint 1
event 420 mover_arrived mover:1
event 420 mover_arrived mover:2
event 447 bounce default
event 481 mover_started mover:1
event 481 mover_started mover:2
event 515 bounce default
event 583 plant
event 660 mover_arrived mover:1
event 660 mover_arrived mover:2
event 721 mover_started mover:1
event 721 mover_started mover:2
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 900 mover_arrived mover:1
event 900 mover_arrived mover:2
event 961 mover_started mover:1
event 961 mover_started mover:2
event 1003 killbox
event 1003 respawn
event 1004 bounce default
event 1072 miss meter=0.17 by=4
event 1072 bounce penalty meter=0.17 released=-52
event 1135 bounce default
event 1140 mover_arrived mover:1
event 1140 mover_arrived mover:2
event 1201 mover_started mover:1
event 1201 mover_started mover:2
event 1203 bounce default
event 1271 bounce default
event 1339 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:2
event 1407 bounce default
event 1441 mover_started mover:1
event 1441 mover_started mover:2
event 1475 bounce default
event 1505 checkpoint 3
event 1542 miss meter=1 by=55
event 1543 bounce penalty meter=1
event 1581 bounce power meter=0.35 released=-3
event 1620 mover_arrived mover:1
event 1620 mover_arrived mover:2
event 1681 mover_started mover:1
event 1681 mover_started mover:2
event 1685 plant
event 1687 bounce default
event 1691 post_coyote_bounce power meter=0.05 released=4
event 1760 bounce power meter=0.04 released=-1 combo=1
event 1833 bounce power meter=0.74 released=-1 combo=2
event 1860 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1921 mover_started mover:1
event 1921 mover_started mover:2
event 2034 killbox
event 2034 respawn
event 2035 bounce default
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2103 plant
event 2106 bounce power meter=0.02
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2175 bounce power meter=0.01 released=-3 combo=1
event 2244 miss meter=0.06 by=-25
event 2244 bounce penalty meter=0.06 released=-36
event 2311 bounce default
event 2340 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2379 bounce default
event 2401 mover_started mover:1
event 2401 mover_started mover:2
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2549 miss meter=0.06 by=-66
event 2549 bounce penalty meter=0.06 released=-77
event 2580 mover_arrived mover:1
event 2580 mover_arrived mover:2
event 2616 miss meter=0.2 by=17
event 2616 bounce penalty meter=0.2 released=-38
event 2641 mover_started mover:1
event 2641 mover_started mover:2
event 2678 bounce default
event 2746 bounce default
event 2814 bounce default
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:2
event 2881 mover_started mover:1
event 2881 mover_started mover:2
event 2882 bounce penalty meter=1
event 2920 bounce power meter=0.17 released=-5
event 3005 plant
event 3015 bounce power meter=0.02
event 3060 mover_arrived mover:1
event 3060 mover_arrived mover:2
event 3084 bounce power meter=0.04 combo=1
event 3121 mover_started mover:1
event 3121 mover_started mover:2
event 3157 bounce power meter=0.28 released=-1 combo=2
event 3254 plant
event 3300 mover_arrived mover:1
event 3300 mover_arrived mover:2
event 3361 mover_started mover:1
event 3361 mover_started mover:2
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3637 bounce power meter=1
event 3780 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3806 miss meter=1 by=-36
event 3806 bounce penalty meter=1 released=-47
event 3841 mover_started mover:1
event 3841 mover_started mover:2
event 3844 bounce default
event 3912 bounce default
event 3980 bounce default
event 4020 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4048 bounce default
event 4081 mover_started mover:1
event 4081 mover_started mover:2
event 4116 bounce power meter=0.3 released=-1
event 4215 bounce power meter=1 combo=1
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4385 bounce power meter=1 combo=2
event 4500 mover_arrived mover:1
event 4500 mover_arrived mover:2
event 4555 plant
event 4561 mover_started mover:1
event 4561 mover_started mover:2
event 4728 bounce default
event 4740 mover_arrived mover:1
event 4740 mover_arrived mover:2
event 4795 bounce default
event 4801 mover_started mover:1
event 4801 mover_started mover:2
event 4801 bounce default
event 4869 bounce default
event 4937 bounce default
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:2
pose rider position 0:0,-6,0 1:0,-6,0 10:-0.01,-5.62,0.37 21:-0.06,-5.17,0.67 32:-0.19,-4.73,0.8 43:-0.42,-4.33,0.76 54:-0.74,-4.01,0.55
pose rider position 64:-1.1,-3.79,0.22 69:-1.29,-3.73,0 78:-1.58,-3.97,0.37 89:-1.85,-4.33,0.67 100:-2.03,-4.75,0.8 111:-2.08,-5.21,0.76
pose rider position 122:-2.02,-5.65,0.55 132:-1.94,-5.93,0.22 137:-1.93,-6.01,0 146:-2.1,-5.71,0.37 157:-2.33,-5.31,0.67
pose rider position 168:-2.55,-4.91,0.8 179:-2.78,-4.51,0.76 190:-3.01,-4.12,0.55 200:-3.22,-3.76,0.22 205:-3.33,-3.58,0
pose rider position 214:-3.53,-3.27,0.37 225:-3.79,-2.89,0.67 236:-4.05,-2.51,0.8 247:-4.32,-2.14,0.76 258:-4.6,-1.77,0.55
pose rider position 268:-4.85,-1.45,0.22 273:-4.99,-1.28,0 282:-5.22,-1.01,0.37 292:-5.38,-0.76,0.65 302:-5.42,-0.61,0.79
pose rider position 313:-5.38,-0.55,0.78 324:-5.26,-0.58,0.6 335:-5.25,-0.59,0.26 341:-5.3,-0.57,0 351:-5.57,-0.42,0.2 362:-5.96,-0.21,0.25
pose rider position 372:-6.34,-0.03,0.15 379:-6.61,0.08,0 388:-6.98,0.13,0.37 399:-7.44,0.18,0.67 410:-7.89,0.21,0.8 421:-8.35,0.22,0.76
pose rider position 432:-8.81,0.22,0.55 442:-9.23,0.21,0.22 447:-9.43,0.2,0 456:-9.81,0.14,0.37 467:-10.26,0.07,0.67 478:-10.71,-0.01,0.8
pose rider position 489:-11.16,-0.1,0.76 500:-11.61,-0.2,0.55 510:-12.01,-0.29,0.22 515:-12.22,-0.33,0 524:-12.58,-0.43,0.37
pose rider position 535:-13.02,-0.55,0.67 546:-13.46,-0.67,0.8 557:-13.9,-0.8,0.76 568:-14.34,-0.93,0.55 578:-14.74,-1.05,0.22
pose rider position 583:-14.94,-1.12,0 738:-14.94,-1.12,0 747:-14.68,-1.39,0.37 758:-14.44,-1.78,0.67 769:-14.31,-2.17,0.8
pose rider position 779:-14.28,-2.4,0.77 790:-14.28,-2.55,0.58 798:-14.33,-2.65,0.33 806:-14.4,-2.65,0 816:-14.62,-2.66,0.89
pose rider position 827:-14.83,-2.74,1.71 838:-15.09,-2.92,2.36 849:-15.41,-3.21,2.84 860:-15.72,-3.55,3.15 870:-15.98,-3.87,3.29
pose rider position 881:-16.25,-4.24,3.28 891:-16.49,-4.58,3.12 901:-16.72,-4.93,2.83 911:-16.94,-5.29,2.4 922:-17.12,-5.7,1.77
pose rider position 933:-17.24,-6.15,0.96 943:-17.36,-6.54,0.09 953:-17.55,-6.92,-0.93 964:-17.84,-7.27,-2.2 975:-18.2,-7.52,-3.65
pose rider position 985:-18.51,-7.64,-5.11 995:-18.73,-7.66,-6.71 1002:-18.79,-7.65,-7.91 1003:-10,0,0 1004:-10,0,0 1013:-9.63,-0.07,0.37
pose rider position 1024:-9.21,-0.21,0.67 1034:-8.94,-0.37,0.79 1044:-8.82,-0.46,0.78 1055:-8.76,-0.44,0.6 1066:-8.65,-0.31,0.26
pose rider position 1072:-8.54,-0.22,0 1082:-8.14,-0.21,0.37 1092:-7.73,-0.28,0.6 1103:-7.34,-0.47,0.69 1113:-7.05,-0.69,0.63
pose rider position 1124:-6.71,-1,0.4 1135:-6.39,-1.32,0 1144:-6.16,-1.62,0.37 1155:-5.88,-1.98,0.67 1166:-5.61,-2.35,0.8
pose rider position 1177:-5.34,-2.72,0.76 1188:-5.08,-3.1,0.55 1198:-4.84,-3.44,0.22 1203:-4.72,-3.61,0 1212:-4.5,-3.92,0.37
pose rider position 1223:-4.24,-4.29,0.67 1234:-3.98,-4.67,0.8 1245:-3.73,-5.05,0.76 1256:-3.47,-5.43,0.55 1266:-3.23,-5.77,0.22
pose rider position 1271:-3.11,-5.94,0 1280:-2.9,-6.25,0.37 1291:-2.65,-6.63,0.67 1302:-2.39,-7.01,0.8 1313:-2.22,-7.27,0.76
pose rider position 1324:-2.13,-7.36,0.55 1334:-2.07,-7.32,0.22 1339:-2.01,-7.3,0 1348:-1.64,-7.36,0.37 1359:-1.19,-7.45,0.67
pose rider position 1370:-0.75,-7.55,0.8 1381:-0.3,-7.66,0.76 1392:0.14,-7.77,0.55 1402:0.55,-7.87,0.22 1407:0.75,-7.93,0
pose rider position 1416:1.11,-8.03,0.37 1427:1.55,-8.15,0.67 1438:1.99,-8.28,0.8 1449:2.43,-8.4,0.76 1460:2.87,-8.53,0.55
pose rider position 1470:3.27,-8.64,0.22 1475:3.47,-8.7,0 1484:3.83,-8.8,0.37 1495:4.27,-8.96,0.67 1506:4.67,-9.18,0.8 1517:5.03,-9.45,0.76
pose rider position 1528:5.36,-9.77,0.55 1538:5.63,-10.09,0.22 1543:5.75,-10.26,0 1553:5.85,-10.51,0.2 1564:5.98,-10.88,0.25
pose rider position 1574:6.09,-11.27,0.15 1581:6.17,-11.55,0 1590:6.2,-11.97,0.6 1601:6.23,-12.48,1.17 1611:6.25,-12.94,1.54
pose rider position 1621:6.25,-13.4,1.78 1632:6.24,-13.91,1.88 1643:6.16,-14.36,1.81 1653:6.04,-14.67,1.6 1663:5.91,-14.93,1.25
pose rider position 1673:5.82,-15.25,0.77 1684:5.71,-15.62,0.07 1685:5.7,-15.65,0 1686:5.7,-15.65,0 1690:5.86,-15.6,0.18
pose rider position 1700:5.93,-15.18,0.57 1710:5.98,-14.81,0.82 1721:5.98,-14.4,0.93 1731:5.98,-14.01,0.89 1742:5.94,-13.61,0.68
pose rider position 1752:5.9,-13.37,0.34 1760:5.88,-13.24,0 1769:5.4,-13.3,0.4 1780:4.82,-13.39,0.73 1791:4.25,-13.5,0.89
pose rider position 1794:4.1,-13.54,0.9 1804:4.1,-13.67,0.86 1815:4.1,-13.86,0.66 1825:4.1,-14.07,0.32 1832:4.1,-14.24,0.01
pose rider position 1833:4.1,-14.26,0 1843:4.09,-14.74,0.93 1853:4,-15.21,1.71 1863:3.82,-15.65,2.36 1873:3.58,-16.07,2.87
pose rider position 1884:3.26,-16.49,3.27 1895:2.9,-16.86,3.5 1906:2.5,-17.21,3.56 1916:2.15,-17.47,3.47 1926:1.87,-17.67,3.24
pose rider position 1936:1.67,-17.79,2.88 1946:1.54,-17.85,2.37 1956:1.48,-17.84,1.73 1967:1.48,-17.79,0.86 1978:1.5,-17.67,-0.18
pose rider position 1988:1.44,-17.52,-1.27 1998:1.29,-17.33,-2.5 2008:1.04,-17.1,-3.86 2018:0.72,-16.85,-5.37 2028:0.38,-16.61,-7.01
pose rider position 2033:0.2,-16.49,-7.89 2034:0,-11,0 2035:0,-11,0 2044:-0.35,-10.85,0.37 2055:-0.77,-10.67,0.67 2066:-1.17,-10.47,0.8
pose rider position 2077:-1.56,-10.24,0.76 2088:-1.92,-9.97,0.55 2098:-2.22,-9.69,0.22 2103:-2.38,-9.56,0 2105:-2.38,-9.56,0
pose rider position 2115:-2.37,-9.86,0.42 2126:-2.39,-10.23,0.72 2137:-2.48,-10.67,0.85 2148:-2.56,-11.11,0.81 2158:-2.67,-11.49,0.63
pose rider position 2169:-2.89,-11.88,0.27 2175:-3.03,-12.08,0 2185:-3.37,-11.88,0.41 2195:-3.63,-11.71,0.68 2204:-3.77,-11.59,0.81
pose rider position 2214:-3.82,-11.53,0.81 2224:-3.8,-11.59,0.68 2234:-3.74,-11.73,0.41 2244:-3.63,-11.97,0 2254:-3.45,-12.34,0.39
pose rider position 2264:-3.27,-12.72,0.64 2275:-3.07,-13.13,0.76 2285:-2.87,-13.16,0.71 2294:-2.65,-13.25,0.56 2304:-2.36,-13.43,0.25
pose rider position 2310:-2.17,-13.58,0 2311:-2.14,-13.61,0 2320:-1.92,-13.92,0.37 2331:-1.67,-14.3,0.67 2342:-1.41,-14.67,0.8
pose rider position 2353:-1.13,-15.04,0.76 2364:-0.85,-15.4,0.55 2374:-0.58,-15.72,0.22 2379:-0.45,-15.88,0 2388:-0.2,-16.16,0.37
pose rider position 2399:0.11,-16.5,0.67 2400:0.14,-16.53,0.69 2401:0,-14.5,0 2402:0.03,-14.53,0.05 2412:-0.34,-14.29,1
pose rider position 2423:-0.72,-14.05,1.88 2433:-1.02,-13.8,2.54 2444:-1.37,-13.62,3.1 2455:-1.62,-13.49,3.49 2466:-1.84,-13.37,3.72
pose rider position 2476:-1.98,-13.34,3.78 2487:-2.03,-13.38,3.68 2498:-1.98,-13.52,3.42 2509:-1.85,-13.75,2.99 2520:-1.63,-14.07,2.39
pose rider position 2531:-1.36,-14.44,1.62 2541:-1.11,-14.77,0.77 2549:-0.9,-15.03,0 2559:-0.63,-15.34,0.39 2569:-0.43,-15.57,0.64
pose rider position 2580:-0.33,-15.69,0.76 2590:-0.22,-15.7,0.71 2599:-0.06,-15.63,0.56 2609:0.16,-15.48,0.25 2615:0.33,-15.35,0
pose rider position 2617:0.39,-15.3,0.04 2626:0.63,-15.02,0.36 2635:0.87,-14.74,0.57 2646:1.17,-14.39,0.67 2657:1.46,-14.03,0.6
pose rider position 2667:1.72,-13.71,0.39 2677:1.97,-13.38,0.04 2678:2,-13.35,0 2687:2.22,-13.05,0.37 2698:2.5,-12.68,0.67
pose rider position 2709:2.74,-12.29,0.8 2720:2.93,-11.87,0.76 2731:3.08,-11.44,0.55 2741:3.2,-11.04,0.22 2746:3.25,-10.84,0
pose rider position 2755:3.29,-10.47,0.37 2766:3.34,-10.01,0.67 2777:3.38,-9.55,0.8 2788:3.41,-9.1,0.76 2799:3.44,-8.64,0.55
pose rider position 2809:3.47,-8.22,0.22 2814:3.48,-8.01,0 2823:3.5,-7.64,0.37 2834:3.52,-7.18,0.67 2845:3.54,-6.72,0.8
pose rider position 2856:3.57,-6.27,0.76 2867:3.59,-5.81,0.55 2877:3.61,-5.39,0.22 2882:3.64,-5.21,0 2892:3.87,-5.13,0.2
pose rider position 2903:4.2,-5.11,0.25 2913:4.5,-5.1,0.15 2920:4.71,-5.11,0 2930:5.06,-5.23,0.52 2940:5.39,-5.29,0.9 2949:5.67,-5.29,1.13
pose rider position 2960:5.98,-5.2,1.25 2970:6.28,-5.06,1.21 2980:6.64,-4.91,1.04 2991:7.02,-4.67,0.69 3001:7.33,-4.43,0.22
pose rider position 3005:7.44,-4.32,0 3014:7.44,-4.32,0 3024:7.39,-4.78,0.42 3035:7.37,-5.29,0.72 3046:7.3,-5.79,0.85 3057:7.27,-6.28,0.81
pose rider position 3067:7.2,-6.69,0.63 3078:7.03,-7.11,0.27 3084:6.93,-7.29,0 3093:7.26,-7.22,0.4 3103:7.57,-7.14,0.7 3113:7.78,-7.03,0.87
pose rider position 3122:7.92,-6.95,0.9 3132:8,-6.9,0.81 3143:8,-6.84,0.54 3154:8.01,-6.77,0.11 3156:8.01,-6.76,0.01 3157:8.01,-6.75,0
pose rider position 3168:8.19,-6.63,0.66 3179:8.39,-6.5,1.14 3189:8.59,-6.38,1.44 3200:8.83,-6.24,1.6 3211:9.09,-6.1,1.6
pose rider position 3221:9.35,-5.96,1.45 3231:9.62,-5.81,1.16 3241:9.91,-5.66,0.73 3251:10.18,-5.48,0.17 3254:10.24,-5.41,0
pose rider position 3636:10.24,-5.41,0 3646:10.31,-4.67,1.11 3656:10.32,-4.01,2.08 3666:10.25,-3.39,2.91 3675:10.15,-2.83,3.54
pose rider position 3685:10.08,-2.21,4.11 3695:10.11,-1.59,4.54 3705:10.2,-1.08,4.83 3716:10.25,-0.69,4.99 3727:10.19,-0.34,4.98
pose rider position 3738:10.07,0.08,4.8 3748:10.01,0.49,4.49 3758:10.06,0.89,4.04 3768:10.17,1.2,3.46 3778:10.37,1.43,2.73
pose rider position 3788:10.64,1.6,1.87 3798:10.99,1.7,0.87 3805:11.28,1.72,0.08 3806:11.32,1.73,0 3816:11.6,1.62,0.2 3827:12,1.42,0.25
pose rider position 3837:12.36,1.21,0.15 3844:12.61,1.06,0 3853:12.87,0.82,0.37 3864:13.08,0.49,0.67 3875:13.18,0.1,0.8
pose rider position 3886:13.16,-0.35,0.76 3897:13.05,-0.79,0.55 3907:12.88,-1.17,0.22 3912:12.77,-1.35,0 3921:12.49,-1.59,0.37
pose rider position 3932:12.12,-1.87,0.67 3943:11.75,-2.13,0.8 3954:11.37,-2.39,0.76 3965:10.98,-2.63,0.55 3975:10.62,-2.85,0.22
pose rider position 3980:10.45,-2.96,0 3989:10.12,-3.14,0.37 4000:9.72,-3.36,0.67 4011:9.32,-3.59,0.8 4022:8.92,-3.81,0.76
pose rider position 4033:8.51,-4.03,0.55 4043:8.15,-4.23,0.22 4048:7.96,-4.33,0 4057:7.63,-4.5,0.37 4068:7.23,-4.72,0.67
pose rider position 4079:6.83,-4.94,0.8 4090:6.42,-5.16,0.76 4101:6.02,-5.36,0.55 4111:5.64,-5.54,0.22 4116:5.45,-5.63,0
pose rider position 4126:5,-5.77,0.62 4136:4.55,-5.9,1.09 4145:4.14,-6.02,1.4 4155:3.69,-6.14,1.62 4165:3.23,-6.25,1.69
pose rider position 4175:2.77,-6.35,1.63 4185:2.31,-6.45,1.42 4195:1.85,-6.54,1.08 4205:1.39,-6.63,0.6 4215:0.93,-6.71,0
pose rider position 4225:0.37,-6.75,1.11 4235:-0.19,-6.78,2.08 4245:-0.75,-6.81,2.91 4254:-1.25,-6.83,3.54 4264:-1.81,-6.84,4.11
pose rider position 4274:-2.36,-6.86,4.54 4285:-2.98,-6.87,4.85 4295:-3.54,-6.87,4.99 4306:-4.15,-6.87,4.98 4317:-4.76,-6.86,4.8
pose rider position 4327:-5.32,-6.79,4.49 4337:-5.84,-6.62,4.04 4347:-6.25,-6.41,3.46 4357:-6.51,-6.26,2.73 4367:-6.7,-6.22,1.87
pose rider position 4377:-6.93,-6.26,0.87 4384:-7.15,-6.31,0.08 4385:-7.18,-6.32,0 4395:-8.05,-6.08,1.11 4405:-8.89,-5.77,2.08
pose rider position 4415:-9.66,-5.38,2.91 4424:-10.28,-4.98,3.54 4434:-10.91,-4.47,4.11 4444:-11.5,-3.94,4.54 4455:-12.1,-3.51,4.85
pose rider position 4465:-12.54,-3.23,4.99 4475:-12.84,-3.04,4.98 4484:-12.98,-2.9,4.86 4494:-13.04,-2.71,4.6 4504:-13.03,-2.45,4.19
pose rider position 4514:-13,-2.09,3.65 4524:-12.96,-1.68,2.97 4534:-12.87,-1.27,2.14 4543:-12.75,-0.92,1.29 4553:-12.58,-0.54,0.2
pose rider position 4555:-12.54,-0.46,0 4727:-12.54,-0.46,0 4736:-12.65,-0.11,0.37 4747:-12.72,0.35,0.67 4758:-12.68,0.8,0.8
pose rider position 4769:-12.54,1.15,0.76 4779:-12.44,1.32,0.58 4790:-12.44,1.38,0.22 4795:-12.48,1.4,0 4800:-12.67,1.49,0.22
pose rider position 4801:6.5,-41,7.5 4810:6.28,-40.69,7.87 4821:6.08,-40.28,8.17 4832:6,-39.84,8.3 4843:6.02,-39.47,8.26
pose rider position 4852:6.07,-39.31,8.1 4863:6.05,-39.25,7.76 4869:6,-39.24,7.5 4878:5.63,-39.16,7.87 4889:5.2,-38.99,8.17
pose rider position 4900:4.85,-38.72,8.3 4910:4.63,-38.46,8.27 4920:4.54,-38.29,8.1 4930:4.5,-38.25,7.79 4937:4.44,-38.29,7.5
pose rider position 4946:4.11,-38.48,7.87 4957:3.69,-38.63,8.17 4968:3.25,-38.78,8.3 4979:2.85,-38.99,8.26 4990:2.47,-39.26,8.05
pose rider position 5000:2.16,-39.53,7.72
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 1002:0.95 1003:0 1019:0.17 1020:0
pose rider meter 1331:0 1428:1 1486:1 1487:0 1543:0 1577:0.35 1578:0 1587:0.06 1629:0.5 1630:0 1637:0.05 1638:0 1651:0
pose rider meter 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1685:0 1690:0.05 1691:0 1700:0.09 1701:0 1713:0 1716:0.03
pose rider meter 1719:0 1732:0.14 1733:0 1742:0.02 1752:0.13 1753:0 1758:0.04 1760:0 1831:0.74 1832:0 1908:0.78 1909:0
pose rider meter 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2105:0.02 2111:0.02 2113:0.04 2115:0 2131:0
pose rider meter 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2417:0
pose rider meter 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2 2578:0
pose rider meter 2697:0 2794:1 2825:1 2826:0 2898:0 2914:0.17 2915:0 2926:0.09 2927:0 2946:0 2973:0.28 2974:0 2994:0
pose rider meter 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02 3081:0.02 3083:0.04
pose rider meter 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3155:0.28 3156:0 3242:0.89 3243:0
pose rider meter 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4114:0.3 4115:0 4213:1 4214:1 4215:0
pose rider meter 4312:1 4384:1 4385:0 4482:1 4516:1 4517:0
pose rider standing 0:0 582:0 583:1 738:1 739:0 1684:0 1685:1 1686:1 1687:0 2102:0 2103:1 2105:1 2106:0 3004:0 3005:1 3014:1
pose rider standing 3015:0 3253:0 3254:1 3636:1 3637:0 4554:0 4555:1 4727:1 4728:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:1 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:1 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:1 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:1 offset 4980:0,5,0
pose mover:2 offset 0:0,0,0 181:0,0,-2.5 240:0,0,-2.5 421:0,0,0 480:0,0,0 661:0,0,-2.5 720:0,0,-2.5 901:0,0,0 960:0,0,0
pose mover:2 offset 1141:0,0,-2.5 1200:0,0,-2.5 1381:0,0,0 1440:0,0,0 1621:0,0,-2.5 1680:0,0,-2.5 1861:0,0,0 1920:0,0,0
pose mover:2 offset 2101:0,0,-2.5 2160:0,0,-2.5 2341:0,0,0 2400:0,0,0 2581:0,0,-2.5 2640:0,0,-2.5 2821:0,0,0 2880:0,0,0
pose mover:2 offset 3061:0,0,-2.5 3120:0,0,-2.5 3301:0,0,0 3360:0,0,0 3541:0,0,-2.5 3600:0,0,-2.5 3781:0,0,0 3840:0,0,0
pose mover:2 offset 4021:0,0,-2.5 4080:0,0,-2.5 4261:0,0,0 4320:0,0,0 4501:0,0,-2.5 4560:0,0,-2.5 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,-2.5
pose mover:3 offset 0:0,0,0
pose prop:0 position 0:63,-4,1.94
pose prop:1 position 0:-66.5,-1,2.94
pose prop:2 position 0:-53,6.5,2.44
pose prop:3 position 0:0,-44,8.44
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
check all 0 @lwpuI+Kbl+ZKt+zTotz.wbqJzPQ/DltyMIUduxsPwKA&IpeWRwrtTCmQweCFpXs*SgeJI*M&;EhaM@ebqOhiC!SwIKe-y$IUlx/AxjUqaAyCYXXBY$!s.@*
check all 40 qhuy+xVhK+ReClSzpXqfSwPCXcApNhlq$CYnVNIlCqVHD%rncjV/kH*qeAaKaINeex!e!AlbAVsl&+oFE?f@bc&c*OwYu+IRkP.DC%GfkRL/SpX!zNJYp+wp
check all 80 Ns!cDp&-yq@UlrjE*EunikeDl%kl+yREpigRvqL!Gn*nuqWe@s/pej$jDNIKJjBTH@Y%qezqmgWQQM-MCUVpQ@bmXDZPzxd-fIqLXuBMf%*SACIMNZkaORJI
check all 120 &lDZZuOPxslqA.ZpF*lRPnQkRfVWy?hhAdo&rZmidFMPbNOMUlWXefFPszqkXA;c*XbXWcRBXTjthnSLFPDINfKy$.z;QAd/DI.IdqDai-zXjV&oZWju+TMw
check all 160 %FWmlK*yEfNfw-%c%QQv&+Ymo$MHWQBBzwfeYnRdG*TBY!Cr;PxxD@B*$@$coFoK@;ht-&PIZMNenLfsnBfX?shdfdA@VTidU&TwCjh*GZ$nXQ.&TKeg&sjH
check all 200 g@poM;VMwGBwqqDijDvZMh?XFx%In%RHntSKN$PnPzGA@cP&Pwth+r&gN/h;iiAoFqJjCcISfHAXXpM%Ggy?;+ExD$djWNCknPMPD+jmICzU&bKr;XoR&AE?
check all 240 !;im?OIgN-fJjAsH;McQy;w&ObeP!pjQVrzki!T$bQZjL%SCyPmbwbGv-vn!ew.pvGCCfidaBcpfRt!ovUBJFiXKs@*dFQlok+%%eRgQujoLBMhMVUb*LWdj
check all 280 QkqDGGWxazpPF.b%qt*DE@+gvECfxc;KhbXo&J!?T+!J!ZPerfSc?dpO+UdbQufv@TQlZFhkgsNsbsrvyFfjoYShv!mK-&jMF$bIKY&Z%b%zS!sWf!tYnub*
check all 320 z.sGlFr%+bi+VHHpMNCp$?mHOgPWqS?f?$W!qrZMnwiFBkuZiV%N*ooy$%k-DLHAhHRi+v.l;bWJWBX?.xsVuHGvgn!-dnqUcrWan+mcecdBkJfxHOStwVr!
check all 360 i$QryBCyTdjbKLo.+ZGbvYbWof/S-W.uap.;GrKiFgb+bl+pX/vJFjOMh.wUOaDX;ZjeyUPRPk$mQxagAgrB+y!KeqCnGZpNTx/p;Zesx&Ylud&mFiUy&tWa
check all 400 gY+NhbKoxSN/;NAY;E?o%PCHNKs$IYJfFyPNTQem&JrwXdvWu;b!GNhTSSNFi-uK-*Q@X+t*wzz?ZG/BohKSFVUt+BqBob;fIt;l+HFsxK/uc-JwcUTRyHBF
check all 440 dUipoF+idokv&&bYkdvEgLRSl*;!gZq&!ZC.U+$lhanE&!$fHc;xyL&o@p.IPQILt@w%Ekq&jv.HZ-y*KoLMazkpIsoaVW+MWmN.hLkSgpptbCmvzNEZNtx.
check all 480 q+PcZ&wlb&;O%RQELauFybgH!KbGvt/?t?rlpQaA-wHr*;$gpSAZlPco!fRNMEduwm;xJMK.FPaFI-ipQ!MBYdgGlU/yJXYpARHto+fUngkwGYTViPPARRb&
check all 520 !IjoLwzW@MYTJbHaclLvz&UDcKle-Z&xK%OqeY$R;GTH$O-OLHIGvtV!Xu?Awnlbk!POMvLs;SmWLjzuDsp.toYwibV/OPd/Gon-b/!sw@?B;oYbKt-z&hHL
check all 560 s/X$QfzYMmJXEULLiS@B;*zmnDKLG&smUGhgbeI%g&vBcA@*?ulUtEx;kdDsSd/Midfg$em-vEV%.?sRY.xE;lbStQKWdqY;?eHgkwC-NFd&EuRki.XjNu/M
check all 600 f;$A%Vde.AIur$!NDCZoiIGT?+.%PKgexG%lKgKvFbxMOHtiQXnUvI&O;sVcGZT-rAO+*b*IKmN/B$Gev$JI;GRLxce&aI@$ezp&%SYb/fYIgpECXAwejL;I
check all 640 -F!T!*?EuE?VWxq+TUztIV;CAFM&jZfmeTjuyEX;N%LNo*FyfM./@O/shkcAD%pHpK.fAJIsw%.t&o*wyhWt;qbXzPsKI$.@$ip?wpd;NC%DXZp&cN@OwrQJ
check all 680 .cm&wQBf.NcQcxsqWQXSQVDp$?aQQpfzOwFyFjnO?UjhR&escRJt/i*l&.hrSdfgAtxBDTQexb.CRXD;pxhj!-l@SLMKBewfTuTkStiu*qhfO&ErvA%xTkxG
check all 720 OcgmN/JQRLl;upxFBGoY?xmmxOGM+NTxDArxeclI.wzVKJUBsseLcsl-+yrhqDmJMIEeW&WPzH*YScwFwSQT?wpz-YffH+sOsymLX/OpaSlYWpgBKA$BJJk*
check all 760 wNhL@-@xIvmebfp??eOfL%B?tYXsS%YbCFicWUHEOUjg-RS?gS/PLl!eYdN.!sc;eUeFO;CJcfQVdwwy%Qx*ENkMRlL;ce@TuTZ-boW&?sFmhVyrRnGJ%XXT
check all 800 UmMwZflGTy-FTjrY.d?aA-Ti*hz/YKtJypEZ/FIBJhz/NjvhL$P$RA$pGQFUL@Hi@?zVxVyHN&JRs*+UbU%IRh/Xlf!phjvZFQ%keBc.dB$A+BhpyqR$AhhX
check all 840 *Y@XDPN+XUpjFSGOpspsAbHXFxSSQs+njj%dKL;oSwiGaQwMymceUhzrQWvNnbk?dtpRyux*eQgG*b?LuEw;AiclQ?$zPaqtcM*Z*CyHFsPtcHAq+LdibI?e
check all 880 MQvj+G&gilNsW%/CC./LkZJocv$MHoXVFtuWfwB$$?gBp*nHNZmZ-bvatqNRCeOrh!tjgRHgjVXwz&+fA*rrmAxWlGiNuUu+VluVVwl@iOQr/DfYQFZQ&FWd
check all 920 /Rrd@m@o@+gw.rV*vNSJWlO$eqypnfCwS%-rR$ko-!q$kARHavRI@UsEuROcAqeH.l-/!oHI%PoZ-ZPrpILtXzMwcOBfJ%DV@fYz+/ddvOd+tCxGpThqhNxA
check all 960 Dwzw&+%FyQCu$/KmnQmgt&FbXieJfsreRyXQnjGDc@sxVIJETIGgHvc$/TK+uiATQ&Djwo.aaEKLPQu?BnrJ$GAj-A-q$spB.ln$BCniYumOZtzFYukeIlmx
check all 1000 IEuGyEi-mbEOaSf;YemlBP!hWEOLH$?gaPU;nShKzRZxDJM?djmy/yb*YdSbTfURHbEgb;kr++khu@+g?usmWym$FgrirEizbFxTTTT;djjJoc@%;eGnP?w!
check all 1040 IQi!frbThhAy%rmK!UajfP-ixh?isHLyAuPefzO+-Qrhs&F..Pyhe@;Lv@wUhomqnKcEZF%EZ$GZ;XYI?zM%nCniPrwvVeGc-!tJMsZkdvwFpFi-vXLnqImh
check all 1080 owrrLWAE&u!Ej.LebJw+wA-TAwtiEisqofo*DWmbL;EIsNWOYXJE!&x&Cel;tj@&$OyaKMM%CvIdka$w!thlu/SSewWQN/nSfsjeEt/BqWKvdILuXhsiAUah
check all 1120 $aQCgBwAdvWPcqLINjO%HZI*WPyKUTpnWhcFbJU*hQQORZtdvepwH;OKEB/GvQ?eG/Vii$vMNBQ?@KNDcmyCswOLMFHlTIgBNBwmu-@l/&tbRxW+s*+bYGw$
check all 1160 xLz$Ud%mRgXnx!cA%PYJaBuXTHMM/j;izEBSUo*AiUHNM-e.iMUi*-itTJRIBFUOqdIeKVv$!T%cxkNixJkHXUsOeQ+QzhgkclryPLJXFj-M!KZ*XXiywwic
check all 1200 qP.?wK;@cv@Aiz&UWtvtw&E-&@*ffz@jv$MMDG@!vlmNr+zey*jaDNoDIR*iKgSBQ@IELwXB.FT.cUBlg!brnLJ*tmTI*VUpiTgmrimfY+FGupTIrdCnkhBp
check all 1240 *USMKn/+KfO&DmDHcaSI!%OwrzXpy&%x%qyrzc@TXfrnTprbofqfOaKfOmCt%-$?DW/-nxWuCYpsRxYAxlEjsACGvXy?+*W@Ky+JtysOvDtN@pW/F&rl+&rK
check all 1280 lXRKhh-FWgXrppgb@tuJCzvl-yG$E@O?q&DMh.NiDFwrrub!fMMdjeAN@oV;CYf!!/&XOP%tAhjlw?TFd&&!cekAH$FrTPZv*?I%IVJakHlnmqMLnOxdnu?$
check all 1320 mT?$iIgor%aIDUTxRg$piKyIkXuIAlVn;QT.jzk-zNFWIukeaeEAUrBU/pcoZOu&vYftIyKVtStJGr*KmGPN.$qEzDJ%FuTRgCtHykIIyHtOJ+*?QEkzvU+a
check all 1360 iQ*Dk*VZKYbzgF;+k$Y;*?A?G/pxridZIOzOCSa;ySw@PhAftc?T!h$IqL$AA;TrNAHVGXhUlVmy*/IDYFnGrE.tocfc$vuaLetwO.v+C%n;LLJnyBYmgD&T
check all 1400 SCrhnp/sj.IV!*kLcTT;G@zWj/mmFjDhU*mpuRzkM?CH%oAkgbKN$ouumzB.xLal*bJd@$IVvm?-oJ&L$AQ-Ncf!fpmNZrlglEyn?@*+Nl&UhBaNMofrYQ?l
check all 1440 zS-ouHRs*&piBPMCFKs$%QbP+BrtQ-EhJeH/?fydyBCG%b*q-UCcLkkm&PXSZ?YPJOMVYiRQcf;EUjYQLtAyqV@OXL-uSIdMW.w$;*CmSnF@F+ZUxADQ?YHK
check all 1480 xlykaeJ*qMf*tQGOgkYh$a&jmWmgdGSBTPq/++DtVidZtGg*%kpX-jCgYDZ/Kt.qQgYRPTSVJ!SVDZWqemfJEai/X/OdVozpXKWrFtdRwLDjiYV!ZKaZHF;*
check all 1520 $gNK!Cx.%fKRQVZp.$SP$dWe;miKNuC$GgZJGquqLdq*BGMqIBk!yUQ/AZqc&vBvyxAd-c$vXXCkOoIVwgYy&J?AbX!CJuwE&Hx?E?/qIrDS-%?tQ@Pj+J@D
check all 1560 ;R.LImWQYBiP@sBURtbCOvMVYX;Q/YpF;LLAgvvCD*IIXzmBVLgG$jKLXttyLrhyF-bq-LlVpL*tXvSyq&*$YAy%k?;k%YkCW.o$!zeCeWxto%G$TwUL%.tw
check all 1600 x?fwaMBJdBUAWr+!wlFHJBQ&AFN.kyjrV!daoVqe?*mfvjIKh-l$PIFYhR&TYmG/tj!ZyQJroZ%lssyzdOo!Hq&Z?PrtwldEjHr$vx&AixUeqatJEYWloS!+
check all 1640 TV+T.obNEsH&HyJ/llKSaJ-fZ/Mx?.JF*TgUReOp;!-;gvQ.FD&s-Rd?AT.U$CWpX.&vcnqrxQSC%YYTG-u/I;FSAIlD&p!-tThOHenOG$gSFQ$pZLKBbAKz
check all 1680 ZynlfKy-FRRJhEU/UW;Dxvr;+KE-BU+RPLUVcu;YWIake+*!NO/MIpU;QV?oSUshbC-$W.nTHSLFJb%RcMBeuw.bb&DQiwSuKSwW/lzBwRTRqWUI%szv*NsC
check all 1720 DONAdglG.jrUwNDMq-Nit/@uIWil%gmtoo?rhcqQr+EvXDXHFVC/F@q/v*z?Ea$s*k&BQyDis;KIXYs-*lARRfIXLPn*Onw%b**KHgAewy/AP?VJNcJjAbw.
check all 1760 XkFq&MPtXX;o.o*IYP%dm/ceR&ZE!BN+?g*XFfWvs@!D-hI.!YfQMXfY;.XdVjk/!ZYt@fEvIj*K!mKqfmVb.GhEDkTyFUwftOF@SHOUVnY%xpYSZ!f$.Mw/
check all 1800 RWa/-SsSdVmD&wC-gX.VxymmSX??ULKCrGZ@kSCLkdtWUBpKTKjkvNyeSSDVvq;vHwFyt+v-QU.q*Jy/zpAdt%NdS%$CiRfzrfZnGtNpB;LWMyGH!/YuSSeT
check all 1840 &Ka?RX-XrWcNbjAHkNTHNKBk+IcXVvfkZCFhWHzjMcLtlSaKBTqQ$IdoEORVHZWMTHOsiR/ZQCQ/*jgTeD$mEnRY$fE/B;m.jeCZMx&cDeBruygooiUFVzMZ
check all 1880 Zb?yLgh+ohYX&jRQG.kCa-vB/xBhnGl/ro%L.IP$pXZ!VPhiKiOeJxCTvt/CTiodtJCAQzbe?FJRJVhZV*jTcMZNs*XQunsfxwoY@mhWHaQ/KoVG%$pW*Mdb
check all 1920 K.BRp-ZsM.sc;mogs&%JhDVGEoupvPwTe*JVJcRhUvQBee$PvYveN%QvhOmoLH-eNfEleWBwtufmAgU$lSiN@DcEm?@v*oUNKDtDfTWUwrMG-jr?Z$Zpwrk%
check all 1960 cy@.n.z/?UGU.QpBydGCddm!Q&O!wi?OpMq@hSSJqchnWRoIWU$T$fjYMQWIox$NXkMrDJGvzaOdC-sc*KwyjttBUKMGXMYqZq-JPqxPe.Qc-Vtxed/-+R?j
check all 2000 t$ULvwjyF!GbZsNnLGWmyGX&-nt!R;nTZOcsOuik!BZfHrLzXazJdFFmxC&YHMiQC/RaFkc@%TFB&N;N.dGz+e*NQE*AXGQp@&EUFgvvLizEGoJFW&TNRixD
check all 2040 NxsHc-dDSq!-Lx/%SSibjZuz?rVveGIptYC-TEBxvxtXXzcM/%@ojkYUGNYBNYiZ?vrRawj%zdCXjdLAkC!lG-cMc&;ikPBNJIx&/WiMf?rMjSL&a$xWkEkY
check all 2080 ;@n?WRESbzMxi!%mQEt/c&ufX+KbR!RxubcbB.HvCi-PAImOrnXENgLdA%C?&*Jn&uqk?!pc%yybCfo%c/vLhYe/vfCNrKHp;.U@CXD%$v-anK+./n.KiEcB
check all 2120 NqzjSbKQ*rE+bZZRjF/dVjDFwZXsqkEiR.RSw+&?HyNI%LF*cF!WQ?Iw;fcq-GpN@Hom@tYCzY%oh.hOhfdFqHNNNrEX.A@;HBLH.ZZ/J-nE%SB.j+RqWAHv
check all 2160 bWy+SBJp%zAWfi!?gXAkcN/$FD@$ef&FtFZor?pyAON%ZGzw-KsAerk%Hzl/MAM@IynKYlkBOBcNzw*zpiFA+uqeQcktFxNGM*nxo.SyHQ**KPI$VMtvIp!o
check all 2200 Br.MzXHT$U;gmiiOuII&nGQolFVb-zbqvD.iR;fwD&YhyWa*uN%njaCnVLDGicBGAF?hOhlSbyNRZRS!tjFgce*aCFyutgMNq?XnHVgsA$IGMedaywCj@n/Q
check all 2240 do/m$/xyJ$L.?RS&-uHaBIBJRDVwA*yVmLfoHsqzh&dxcg+e-zkNk.;p+bo*jCX@CGZqDD.fL%*wDI%ClmSxq!OkQGqdL+.VKqd!Bq$oan.mK+&VedXWWpnn
check all 2280 Ek&*tkxcwGcc?HqVnMMTDPf!KGZNhJoJcU/R$p*QCzdJ%PqsqPhQ?Sxhaos+fUD;HXAis%CUwhA!UK%ixf&dhb+&tsNIbGApe$vFoaJR+lC?jgpWtgePsbl!
check all 2320 oAlXd*-i%JxQvqQ&qkkhPjQEkbVHx@tIZ@FGCx!Ikng/eKUQhvNEerfIaX*t$ADzuOSaiWRa&AHV%ODSUkD.uHKjnLwRlV?x/Ql;UmcfTJEgFZzHyXnxOgN+
check all 2360 QzgfGDp/%lGMy-&FPiEGqyjxYAjLaenvunZ?v-Z&mKTKgM;@JRfZ%Bo?BRkzf$rYn&Gz.VAdpE%bUF/;.JgRhtXRo%fJA$MWsXtOvI;Y-f?Rp/BDno?PgQCd
check all 2400 eIXFsNmdFrOSc-iPfRLJl?pFbhvE%bkH?mSO!W+!gYESptBVDTmtX$g&mAWcvjqFEJCTajd*zH+T/nEvu$ApfUxdzCbCpK&!+ZL!VbKlfG;ErLb@dQf-Khla
check all 2440 pfX-TwFLpMwu**-grzHYY;U.D&wO!BzfpxCRVx@RZnpsSZKeFWy@BuSLmr-AHRa@Nh;Yy?msOTuCTcCBHHk@CXB;UTrvjlmk-Bo-B&YHKktw@jLLAmdM!&kM
check all 2480 s$tT+ZgtjXptQFlY!!EmAL&+NyCQ@WME?qy?XXoz-tKurv-WqpQ%VRtbWkqKWvk+nqe!t*aaMj;GCKBm-yM@DfHUzsLsKyZ&-p&AQdof;.L.qxWVoxQJYCJG
check all 2520 V?RKjdGgwlzwomvSENZSWvwa+jY-HR;es%W&PafUEMwkkGVlHzxUhwcVXd@?cEaXBtT?KoF&cjnjCgGkOqAahv@UPCWzqxnnNTTcApKdXDyaydswsTkJKZFr
check all 2560 $fZQHK+KdUYbj!Mb!Ogrnmw/U&Ch+R+bxR@FSqZu@TXs$axFiVzoG?pU$EbILGhOFwT+@bJPf%qfOgiyGAd?aIqNmcycBCv.S&-jlwSk/Knz$knISJpImuPf
check all 2600 QXjEywQs$WJwzSwB;oPW;LguC;q*QNMnojbwYShVqSmxKWYUdMrG.fkoLEAnOcH;hf?xXpYUTynX;;Z&JbzL%Z-;arldYVgu!DCrOULk$JN$nILvGQMcDKj*
check all 2640 yOrKTuuSVmG.b-uX@t+E/%v/v-&qH/Fb&wCnN?ZMHvjGV%OYwWkhZM;XKLk+Ae&WvnzLXVT/vVUxOxaalRlIw!buwTdFbxUgRZcsnCkH+u/.rrxxFJmFuHFL
check all 2680 UwylQmxZ.pJC!%KP-otKeu@j;MOSD$emVCmFxLvZOSf-q@dI%wpP;F*LGc!UyMZnq@Dy+oXIwNqPggaJBpgtUciYO$W;j!UVWrNU@&Li!Y?D;pW;.mLp*CK$
check all 2720 r*INilV;FCvRx+QfEvSa!XpCcp*sDBlow-lZn!J.e;rBclGgqFNiWPEgRrCs+GXNYwBP!*TKaXTX-OD*EDEvpKiiu$ztfuOzPbjXgY.E&KbhAmZKpNQBLsAe
check all 2760 nYSFKq*lHsl*x?.UNfscLYgFwtBdFGLyscHXeJoEhPg%z-U&!&mI*BXC&*RfNJq.*/GYT&/!MpHkI!vzhqrWW!qVFwuTqNHyJzmdl*HYBD$aXMl-OlbT*G/W
check all 2800 oTORrSduvnSy?PODtHYRDIubU;h$y$DjbdEK;xf/-qfvFw-wyl$efd?&KNVMSpfIvuFzW!gbFuOFXtCiQ@!RXuQu!XUOpZDXhoGI&VGe/!lRk!BRCbyjKDCQ
check all 2840 Vkkpxqh@j$-Xb;UqGJjy.-&YOoRsWwHbcsTaDjJNDr&z?vX?K@iRiYkFnW-Ah;HrvSjMkGImYFiO@JjyBfE-;vrWEc!uRdCwnzx*I!ld+F;DYBRgzBpOo.P/
check all 2880 *EAAgktEyZWYzQ!HlfOta?%bJQjV*xxFIq%!lwuw*HtlULm@jxIAZwr//yZBmXqufCRNuJXRJUrtRnuMuM?@mIQPEGyMTfKTpvykNECJOCd+d@HysOAAqpyH
check all 2920 JQMAQFP.fN.vJAmErOUuDOQ/iZeckiJYfRe-N*PXKbq&NTYl&dKXzKJ&d?WFu%gtPD/SiRbpu;gknZLCqwaI/oJDiM;g*/ToqFXpiMjBdSd?KG!%-o+%u-lo
check all 2960 %kOc.lmAZOs*Ocvpgb-kpAmIoLdswHhHvyKvv!IviZgtkY@kZjnp?bpjsNFJj&y+MDEEdEb@;kg-nw?kbMrEvWm/bTrI%E?fU@i-dIGUFTlgEYSTrLi/mXJb
check all 3000 FHvogb?NFxZ.yYXHJL?;-Ih&qVBWCndE@;LDjUOVne.knIGpmVoOfkK%cdmgRXUjNzG@BiKZn@cVYC/Gp*uikvFTZmgJMSNu*TcqLyVnoaeW!;ip-&Bob*!s
check all 3040 IZt?*q?LG/nrp@XvdFuGsmkg%jpcLiqm%KIG!NY?U/eFQRJjBTfMTji;sH*xx?gyvdfGJgQOVhNWCuWNKNJfZMhQFB$ejT+BRZHNWveG?SEee*orDpzFZ.Pa
check all 3080 @vIsEB+ayq@dVxiwHlYj$Ga@WpECGJwct@&ZHPUKYDOhIgXcoj*!LwE-BMoI/IZE+POaC?nZLM*rA/weiO.A%nHPsJgR$ddfEXL-%;ipprS@fml?FxIRCqJt
check all 3120 DMChzFZ*-FogTGFj-GDWBYnv&%vQq?Z!Y*fBAsRSMZyEJzuIzJ*U$!Ac@E&&eWUn*iUPsudHFbjrLcpcOOhoQXNyjPTF&YyMwjODUVCdl!A&ByUVhRMEoh*?
check all 3160 mgRkZbue+/$l+ePRXah*va**X@RZeNyvRib@*UDbTbY!*YQ.xTEcuh&HaYi;ZayRorcFdzeSVViL@?JNiXvQ$oaPYjR+/JhvMorc;R&H+ENW%G.cVzviapR+
check all 3200 HrSS;f?tRo!-X.MBunUIsHNffg@NwgDP%FzWrlhGXu+oFoV*g@dJ.%fw;?qwEeoeorc$GFm%mBJ.GtMYvAKjVsjzXhsZPRr-fxCHTW?&y@$jq/$@PCIcaFug
check all 3240 ?YqUKXlzh&DyqJTDOiKtiTE;GavADYACb?fhEDjkRbjh/k/ZlLNzuJBWWy@xoQ$$lFDyn/H@Ya&@P+frIuwiFwe?Pow?qtMrR?wEdWTmS@vIrJVO;sqVZ*cY
check all 3280 w@q-fa%BENGCZ!../jABoiSx?nN&Mr?eiMT-Yd%eEr.ZlXm$NNwmHhCAyBa?M@M%W*pM&aB!/O;PNl-SkBxBbR*fJ%CV%U-+y@+oePpkdnrfztskOUf+Bpb+
check all 3320 ?b&$T&Ixq%twc/ZI@/b+IT;$I!-@zu;NftpNnwdAYE!?NJAg@yIQcWubxrbbebeDXbawRgQGaaQ!X$EchDuxujiPAdTVSbsKy;H!EnBrKiaoy-LroWh/x/hA
check all 3360 hR.!bbtrbCTiSmhcniZfJk$;N$l%zmiW%qBFFnd.rXJPdUJwlijQAuJA?&uIOpSkfZEOXMTZqUsPG&@agZLoZOdExiQgOc$JV+u%kVzvSks%aWL*LXp+&kQE
check all 3400 .uDbS%-WlRKsNZJuNFiqi!IiCBslKJk$hmBrdE!SxPKLyM+vqluIp/RjSb!XlIET..WGu%TJSyy*rHVVQswcCy;Tx;-de%chAPjGcrVjaHcMj+lS-+*fCMOM
check all 3440 gxgiVIn%O-axylYOtSiGuuhsDZu$D/i.!uepU/F;ViuRCAYvmQkk;$-D$*AgS&DWImiFxDmf*FbhLSZ;uwEVYIQbj%ipC$P!ESCGYTprgR%Pv+;t%$PU/Nh+
check all 3480 xr*f&lypZb.jjh;UCU?GkOjj.QV$gFY$zPSDMCxp%?JnPHSA*%;%bSfDOl;EtaLd$tmGZcbRIEL&yGU.@.??GWdgQmjDv%sFbGSSnEYSv;zjidMdF-RIzLRJ
check all 3520 T!@Xh@FMmHYHGi%jIvMhl!TlhJx*AZSZplqCLN*RvQjynip%L$wkzY!WJYK.fZakGa@XelOzSNVbJ@Qjyja**nqSeUWdZbczFx!OH*ZcTFwSySaO?vOtWcsH
check all 3560 aFHj.lNJ&$U.TYHoUCkJViKPVMuDeHj?xBQia%OHmjDL@VHo?UxrofiJsvOSayQLxz$+FVmBQx%mNilEp;QWJ@MysMyGo.H;tdQTNS!o?X!r;*$-hU@Znr%U
check all 3600 Kn&.PKWWsLV.JdoVXqo*Cb.rURYjw@$NneB&v-vCmfagsR;JnoLRiKihSzNcd?RFJd-n-wLDKXGL%;d*rAkMbD$MYoDfBumZ;W?TWWzwro+vvf-pl%nKUc?E
check all 3640 .VjDvYqmyZyaGZr%sQpToDURdF.*tZ&eVk!n%qrnlv/kol+XtiO;tcIMNsj@Pgb$&UrcwSFNH&iNW;SaQCGrkS.;u;!DhfuetpRwUi*dyGkah%/jrFgIgF?K
check all 3680 uZcGMHlPOTaUVSZth%gvQHSlHBENHXE.c.c$y*zKlgBB;.K-iYuQ+rvJ.Yc@vtGAMc*GePMozJ;fcPnyEHhHlBFBrlpdDXzkHVDam%rpB&F-iD-LrI@JpwL-
check all 3720 Knv;fYXwvo@&.D&XcjbChatONl*D%xnMG!-&e*ujFJ+-j%JH/qdl*a%GeTATeM!@MnU.sxAgisBU;pXgSwOaWtJQ!igluuO$dgASzuNHNAIZUqpnY?iwBn;U
check all 3760 @OdwzBCI*mZZLkvoCJH@/@k;+IjWnTHFEiz?Om/zYnds%M%fJGOEs!gnLgW/ypfgoJxM+rVrmoQTx&MSTgc;aNVY@h?Ke!cGvWgiP+F@m$Zbio%K&bZ%IBq/
check all 3800 t-+m$RCbLWSDnaJPidYVLubdYZ$DqF?iatAeBhH&BujobTs$Wp!dCdaisGym%jQSeQ.jaocLVeH.emsYxM?fhRmPAGBNu/OYgI*sFoZs.zNvaRsGPDWBZtKS
check all 3840 CNBRRSHkPGvpG*j!Awb+Wj;ZpAMrimEr/FAi+Mhk+cAaOjUiGtIdiIr%R*MrobOrkxf%gMkhma%aQHGBZexQS$.Fx;HitMF%EhQPrI;TbOLgWpY*WayjI?Mc
check all 3880 HigUB$yof!b*mVUvv/?@Dee+AfZLqy&C&OdRUxV?bmIOL*A?%&%ZW@wTbUckiV;;/-?buem/tHmESb*KKdHU?tQcwnabgaFq&VD!PkOjptSbnjnBmcb.mi?O
check all 3920 KG$UapsYHb?qXr$dgl!HE@snoD!aePJymWu@FeqsVnUs-qYxm!czkPnk.FwAjo/a.YeDeEtJvaR!sGeXivbJ%%BH@mGbc%SiOTsqgWgn&OwODu*BPz&XU/Cx
check all 3960 dImMotUxLdnpTRBFQuPen;%Oj%Zq.JBrThOz?;CmnVi.uvv.lxH/bYxFyWbr/f!AwxTuyKBwWlIl-V;xOxrQSu!!casq?vo%T$CRVOvOSmONCRV;ENAfn*zX
check all 4000 EixbPggu.$cdYh?y@wQG@CxZhK;DhyWpXzvkaHWHiKKm/mFqFHiCa?yvx&sE/c&JhaVeFhFJ/wXsOoDpllZMTiJSHhUwFevFFkNPVX/$%mGYZOzg;%ItA$$o
check all 4040 @AG;fNTa/dsEaZTiB;tGANvs&/-!zMqPxCcecBUfmEI;ydbSrGSN%sO.WfzclQvW+yi.hz$F-EVPuOyAJDxLJjzSE.Yth$PBpvhOv.ZTlVK-&O@aU?WfbYML
check all 4080 ?R+xeos@KZ+X.?ub.ocu!gtIfVdDlGKEYZJiN!E!QCsC.mMmitx%rRPceMFDs;!dntkR;&;zHqZKu+AaF$S!EDqK?;..$Aje@!bw;LlMWpk%gfrsLb$qLEpZ
check all 4120 oLroayRfIX-ZwzlpztuzI;wkJbDkn%Ze?rKX%vPc/eYknzvNJJ/*uStYDqFJmYVL$vmo!QyUNj?v%Wo?%RYPq;*CH$@tqgzbWRG.NmXDuSQ-!ewXxlNhGq-C
check all 4160 ?Tqi;Aau.*pCCDM?VU;usi&GLtaY$SKar-PrGdohHmhRVBSrhleqXJ@tH$w%I+zNKdPgI@cD*BS&Jy;nIWPvGjNrBxKYAoHR*NVvK*QKvOBKbQuiYrQvDqfx
check all 4200 u$I!?lXMqZ?FlTEfGEkP-UzMmYFWaSbWkaIsBablEbUtP@rFI$PgWmioAh!kXCBmeT&/Ty$!dUduZAreRpLOOdx%?s.pQEiGpNGRa%y&$l&m;ewCbWnsFZMk
check all 4240 dIK@X-@@xWtbLyeq-kVFBV?IK/Ed/.zcwDEtolUL%wSW-fpEb@ZPduiqvX+Fm.sTfja$UgCbz+aIPiEc.r$rAd/;.!E/!L$w+N%&N?&QYrwXM%yPIejwes!;
check all 4280 bWUeAD.pzlxjmtyzOoAXJto;;JkPOssDV/bjI@LmU%;*l-iAsas/flG-UcfgLXDvSJ+JQdZQQkatvnpEC@+TAl@q!boh-%DWdQgYrw-BQVd%RYSzx%ztexF?
check all 4320 w.ZC-LV??M-KmL?-zCktfA.ztItSZQehgrF+zDxfx/k?Acon&$Ag/O!cTM.aXHQenWyfSXa.-HeJcrRFl;w;BFlpkpOYausPbxGtS$a%Pj-*R%P@*J+oe-dJ
check all 4360 QNxXuWcVKpUmNMEzOdwmiIV!BVdR?luWa@hv!W?RehzVHMEd;MLmNSMs%z$mmCh@Juf.MPkpHqBbCPjJ%;EnL$arHtk!oJGcsdCNXioxPqx&QLfL@VOrnkkz
check all 4400 Kqjl+ZZ/*@D*TUINoHMAqesUKDIOkx%NfE?xn*KtTVvH?&/tOzksHUa@GipjTuMRad?sP;vtGE&HmESKw%+eOcSqFdSWDzFCpweqi%znv.;$a@@/U*q&L%ag
check all 4440 ;AX!XwQHV++Zeyy+*@lALyBVk/Mq/pOs!ZFDOZJ;WLRmDoXhFFhco?SNxSIxxmPm*j?AMn$QxPBc.ZDJhx%k%LHV-*w&IDPEUPgbWGphhOnpFmkV&mof+gO&
check all 4480 @eh/NCvpIhD$h*?E.T/ouKkUYrN!GIwjGcCWS*Oa&aePZdlOfoJEpnx?wexzUHwiQlj@;L-n-o;Zc/mIf-KXuc-k.shi/y?bG-@ubWzRdx%$RaIfqGzySHnS
check all 4520 lWaPhskUZzO!nIX?X/fmoTsgCBUq*ARZzyvQOQY$avFb%eotecf.zoLB;GBvOpxOKf?m*P;ZVbLLhXP?sSxM/?mvO;$LbQl;A*bPhGDSFMg?A;lm;ci;-ldK
check all 4560 .M%+-.X&Fhq;sJQCqvbkIvTQKTMgPKpWQzIfJ*+R.L%TyiVFk$KxeigMP&Kz.WPXf%MJw!lMCeL+B!$h++tom+BItM/a+P%nno*L$EnJ?FbVl+h&if?FwJtp
check all 4600 bvAds-oszPOC$IZ!;@Yo*D+KSmTdc&Tj?S+nqQYaV/tqNXptGbMe?B@AmX&ql%$wVUIfX*c$vZMpGzr!Law?ZLecrtsiGEmwJsD!LznI?xqFqNcrg+wPy*ZL
check all 4640 pSdqqL&N;sOUmDG/@mJyazRQNMv*D./oTGuQMPm+!zfv.qFyk@UHV-xSu?k@luBlXjsNeAIStvhMWGirXjQdUnbvA%!-zm.+Mva!Q.$dkqUW;Bq-w.pgP/lY
check all 4680 z-qoYr@%$EH-yyl/+%i-waNyi%FntQfP-Ax$YUxq%Wmf$?-SjngAap;TTONWVKcaftOkhzlA.TayLxdKQnJwLXS/URcqFH%TpoXNnXh;EKzM!.GnGxN/Fvsu
check all 4720 -si%ia@;yYYy&yoIlAWKYx@eVfK@BNWdvAOfMT-dOBEweTQxjSWv&sUyb-as&K-BeEwXwxnzu*j/MEXuR/VQWWetXMsBWutADtUOKkQHUYxq/QIzoXlQW/%@
check all 4760 ilT/;Pb$HezHTeG/+yNdnHOo$-GKmG?!H&pi!c/olCB.UF%;jMhXjIi@*!x&g.@U?ftCqnotgvu;HA$!p$SkIW.;*vo%i.x;JB/?QBs/wxvB%hpNq!ur-RPU
check all 4800 f%nTGlgmdozKzjFeK&.E/iA%+TKdStgtWluSNMMA$IefjQhMIJ%YjekvcpoT-q$Fop;NVAum+F!zUgsXMpk?Hz/coWG*/gfNT*&-%qBJdWdhFnwTnzdg/Uj*
check all 4840 mZFVElhObyUOZwLzqkkKOmJhcdvHBmYoYqLG*?WVqRFHlEcVl@cGjGQdObuQkPVSmAb.%Ul*B@vFBbGFUp*P/%I*okbbFPAaXfoR.Ws&/LqkpvtI*akkTwbz
check all 4880 @rWE.*YbEhDYGgDgM+VZ$QJ+UF?lml@bSMpGQkFT&ptLiOr/oQkvXyBG+UswpNKgsdyBJT?kCCExqcCnMUE+il?ArVhNZ@s*/hL;eDhRffwJX;Nbek+xtFgz
check all 4920 &apRTu/YIPne%XijA+xrIJDmRYdIpjkFAHvV*rKRwW?Uu?!Rn.$sDb*@/ciCQYLYaTXBQutT*pm-b&ccMS/s+btV!z-HOFJBEbjG$Us-LAuNKiLdxVXznAGc
check all 4960 z?iT&s!HOSIFtUmBV/LHPZhY$ZLVHGzQrw@IOUYigAk*jCz-SlSSBQu+GPJmuqbvxoukdjM?@aZcfD-VWQHE!CRyuHQWy/qZD@!eVYxzMOMDiinLXDNr@Diu
check all 5000 tZh
check input 0 TdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p54A1mp29?2D3u?46c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd2&1Od69&1Od73*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.
check input 2187 Qx1Z8iz1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2h
check input 2948 Ey13u10j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D15d1wD83GY232sG158O7vcyg$&Mg!
check input 3654 MXGvorPrBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ27N1q
check input 4118 Q96NqQ88iAKW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cFTizgH*Duq-J@ATg+?C+yCWfbvo.fAo22s
check input 4439 x-uFr!Yoh*FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ZJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDE
check input 4765 IKzrpUF-;@JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ
check input 4885 !Ju/;NLwbmMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&Gy3iW3!1g1M4;4j4Kd4*.2Fy2Q
check rider 0 tgm*y.b&.eDV%X%tOByNiORov.L+uWw/Y.*yDNVXw$rjhBYiN!YKPKWeZ$vn!Cn+f1XZckoBEx+Zp!JPSrKNExZB-zDoMdCRYdlzmfnJqeTDM&1F@DfwTex-
check rider 120 woQrtCq-VBeKsDvgpm?nrRhEiUw/ZroilK+Iwa&iuT*ioUd@1Jh-!iFwd?$USzceMeghlejixDto+IJ+g!ZyFUGwv@vqlMGkJXf+zkPU$kj%zM;Xhn@;xHMm
check rider 240 eWdoSJnyWLIV*QAUWkVKcar$OBAbN1&.;yclZpm$kFKRcfArYcfhKyvdaP*VRkXqseyJ/B?XOrEvgOrJ$oAhphMoh@eax@i&caE.t*c+1SOodjMwvMz*p!ib
check rider 360 +Eat-L+hlDzHt1T*cvJpCW!wjfc!nhKrz$g%JEFIbKC.aXL/sL+QXlvgG@/sjDw+Li?ha-%d*vpNpAX.bhZudrEDIEMltipuam.KIVvY+?*eIm;asqIthYg@
check rider 480 IUVXyYZa+EMc!Jo?AyWHpL/DSxpQubURSdniU*NQKZAqr%o.RdREx@PZdx@UXizjiNH1Yzg1?OpItfUVxqd@pYp.XLFIq@pq+HmMOqnE155ZDMDiojKM?S-a
check rider 752 %oARNao.cjI*TaqSui;s?p.p-c1eckIZFWmxev%PFDrolY%SJLqtYVjylZKm@aufis.IjwxKILkB%LaI?sF-f.g-vJV@mFA%tPoXJbpEqmOxTMdWMplz!VBW
check rider 872 ibC.C$V%?Q*PIw-lDLcj;OjsY?zRp@YfuwJ!lqXrhXliVDrhfGT$1zIcRG/*ndHtH*d1eB*iJe&TPhCIJvZ+LEzyWp;G%ROYdfFH&ota-xWOvBXs-ORWe+I;
check rider 992 .nZUfi&$yHi+rQg;&wDvwuQJXx@jfq@PVeMcr*fB&-taJbYmNgs/jlsZ!MvxWqtSD+Wdy+NdbB+HQEP$LwT!DFZckytgPAXtK$Eno?FYIKfJPIsgEcdLgB$m
check rider 1112 pE;XF!FJPw;flhXOulVYwu1XzW;Zr+VAD@uEtBgu1vJk!RXd.+J?vJHl;M/uEKzxrZAvGS+KUiWbBxMJG%mGfW+duvNTdBuW$a1tV?-lWh?!kKwa@$Ga*JM+
check rider 1232 kAmPfjkZ%XVWcry/gOGH+myML@/KZ@ZqQ.&?SGM-Vvnv/SbOT1MSxz/QruNQF%VEudl*uT?jhutJGa+*M@tHijVci%+G;/xbM$vjAVR1LKAFRoyDb*A%SZKp
check rider 1352 @a*1+lMCWXfVDTPG*1yN&+&$;wDGfoakUhPEmW!;*;BznT%b;fukHZkq$q!.lKqGath@Z?Vexj!yha$yTqsuZge%tpxQF!UgWnOFTbl!gzmctbOMqDe;IcXN
check rider 1472 Xiy%HuAuCZt-%DKEpD!dKhRLCZEnF;PgOy;y;w!o-;nQAkhp&l%vi%?t/fx-+ZWlV&qJZXKSHV+kcMZqO@iBmoB+O/pqLt!nwLaceGOU-rLjivkWVFNDM.vE
check rider 1592 vEPw/AmFK1BfUATZdQnt?bvLjwcKhoUAq%AGbMNqxiUuyi.-2sL+hHPSuIUaPIVm*gp;tI+@xm.tQsxLD%1qjEasX/OWq1$MpofhgEFXwT;xBJK?tHc%mgAk
check rider 1713 SE@V.jpE$XWXYWnl&%y!CiDlD.$kJXjmf&Ua!*Mzd+lKy$CQkiCXsRrNhbrM+PgHCi$Xagm%qHzYXDQLQE!?iNBMv-au+X.bFsY&I%JbSbzZ-VLkhnCxgqLU
check rider 1833 &.owQaIyNWbke%yJ%tWdmnig@QWDVm$NeMxGjbheMZd&1jeagQweb?L+F$.zd@qsFvroLWbmUsUOw@!vMpt!nIKpL*BiA1opuZD;1wrsNPuiwlYMG&IGT!YP
check rider 1953 gyZTxp1I@mSb&PjxwJQjPaJ$;J1$ZHZOJNaUJXRBeNp.$SwTBhkMQZsRsJSyFdBvGDGM%VQdYjUB$DvQ1aTOpAHMam$CoPaimYfLVrDnrXumCD;jUoe$Cfi@
check rider 2073 IYgKTpU.Ttq*U1bEHfstWlO@+NbO&ze2W&N$Vwew$.+CfdlVADQRxtLmMufN*WGSfKg&uelntje@rbrH?hw&$Gg.d@PJnW1/YvFiXBE&CB1Fu;b1mP*T&%kw
check rider 2194 Tfqk.mGyc&qXdPsDbaAzkaY/xzFd%/EnmtkRJhtochJ!BgB@wIWY/rcOd$&s?XjpYxp+ne$AGTYnK?R.R%fog!JgCdlvdfEdqfPO1ahegw!t?gTYrlNWNaJ@
check rider 2314 ibCh.tkQoclFS!$1nS*ZH&xI.S$!xlrH?Uzk*hmlXQsmVdVWSn*y%!y*G-%t?-DtbWVEXzAmePqZjz+@Dj/.Zz;wSrEfaT?JPCYKT1w/!/OgaIEZu!DAEry.
check rider 2434 &sC;DkaFysnKvc%!AQmsyWf!+uYLdTp/z1t+CJ?+F+qAzLxVU$oj+mngeMn*cHFZWBkl-mJ-iKmwNwaC*L+HCKo&au%1y+daH$opNcI$ILqUy1VrlZ!xO/iP
check rider 2554 pRxW*?Suc;Qi?Y%dERHZ1ELdo!.fiti!xhU-$wmBuh;WaPDgfSJuXzvgMZA?ZaXWeTDZLKIypt-HrqozyMr/1A@skJNjiQz-JzfTvk*DIwx&BVoQL&w+vLj.
check rider 2674 +FWo@dxok1aNXa?DCL&lmb$?XujpOe/WkJemOECFBx!nJTWbSKmBus?%BVGbSioiF%O-EZng/;cJKyogI$X+&o@UcjIzqNWY!cTAe-+Ucfc*-*&vGDjVQiv;
check rider 2794 @+WeEdmrPAbpJpaDlyHLkevl;dJ*mu!MLb+?Hk$-U@u&JImsYeWtVtp.H!lREgP.QyJGqxrQ-agYoa*F/xMXlMTBPYK/jRKn*OG-?Q+tWGe1QKdVisutZEk/
check rider 2914 p$yw/F/.MjGmsDWINEmNldFpP!gvBn*KkDw*%MEzas$oJFAn/FeC;!FTYrR@K%DWB/RYoRI!GXK1?lXTgfdWwXaW1UOh9xB$ZoaE%Vn*!jieCsu-eBKqXfWz
check rider 3042 /Jf?y%j*HTb?TJH$dgVfmFxVx/$ZmVxEvSz1RQlioHyrmU?SX*w!bLJfrJ&zDgHIlbfn?ljyjhiQeVP%TpqY-1XKYrTOqKE*puGPtinXfKjg*NQN/.1V&Zfq
check rider 3162 ?+tYi1r%Xk?t&fYAfGyzNVm$gImODCFEJ@layAUfjvAQsOxz@$YdsGaoMOnDlq-g$fdrfRU%RyJFkpO1G?MqBhGH@bypv382j%YOkVPa$F!bapypVPez$Jdi
check rider 3661 cq*.XkimNUh.nwETNVsJ@X.ON@JNSiKoaTltweD@AEBRtFdY$.ZDOtVxZyc@DqwR$gLCoZhI.%HJAtHv/eRTWoyPxuhzK!JyWeNZlSlDbElCfuqUNZrtjRiq
check rider 3781 v!WI*JmZlvHVF.K%$%O!DNo+Ho-S%PujKCnNd;?PjEHoT$Gw1A.oD?;CU;jieh/rACuD;.Z$jVBxkZR$cis&*1ivY+RZLHeS*qKbIPRICv-Qu/GH@XpktQzY
check rider 3901 %jHBNSGHa?VFWx.1Ta/%vKAseUTbhTOgO;acha?FoRIEBmFhTmiQuxPZ&YGUYB*kR.yeo*dLqbnZQo$OcmrtOkU@.nU+mbzI1tCrydZOuyqXOhwBHMae;N1x
check rider 4021 bHtpM$mOcXzCJFGac-/deEfK?dTpuc?BeUFbvPVWfXG*TaL;TlJUYGvBJoS/?Jd&Wk1uPt&a@f*e*owa1/JnrBfSW-RKY!b%*bNdZKzF?oXJ1gOyncvzy.+U
check rider 4141 oRLpt@UcoNBSYUJn*DQLRYK@cEN1?ctqUkumPOhC+ZdEnfvC/RVkZgWsxZgjH+VfDShYQALtjLE/!d/h?BYoOcg*Ax/ZXcZfyzLSMaP?yUNyJEHQ1PeMBokZ
check rider 4261 z/ncaqxp-vVIZeuQ*uDh/yxZ%Kye&AgGiWteyuJWQ&gRYAxHT1k%zCey+FlmZq@Rnl.pcYJBuTc%xdAPcV;bSsv@.AmV@XhjJUgvdV.QLq-EOkZOD%pxswHY
check rider 4381 C&Nf*QWgdIu&fXEdhVRS@M+C/D&AsC%JW!H&YA;pLXUO.u$jZgXFa*VuSVCmC1iIYybr;?L@EGBIfas/gq&wbFT@;EAVZ%lur-WGAhnmw/KaqvK?U@GFPZfb
check rider 4501 ?faLw!v+@lj@rfOGoX?n1EpPpBw1.oUN$Ian%*VgD&IvFNX!QAj/$aw172uYlr!pa?uO.SK/elIrL-Dn!Pdp1eHezpQrJpNxXY-mThDyoNJ-*BwPch@$%I*K
check rider 4790 ogtV&BQgDN1$HqHytgTcfjwcDjIRjuzqb+Tf&PX%R;&$/DkvbvYs+ysnpRNXFvYR!ieI&fopjYC1cfUHomomNBomlGDCmZS@EVGdrl$qBxwtZ*nonYVtlmFL
check rider 4910 !TM@ynLkoJbIOCyhOzPquOl*MiGUDUsAF?&;sma+IgeG;q?;xZOg$RcTOrwZTS+RS@gskSzTl-gqGL&Q$fMCAm+eVah
check timing 0 bzaiOBwlnxX1+q55UMlEhIrCUHOfY41r1RwZvIHvk;sxdcOB-g*j/JCe;/WJXJLwsHgkpWdcWHzKb@OB.$VzT&*p+Pt+xOP;vSbqnOHidl;z!XKoUoY+om1Z
check timing 212 o+.V+Ip54D%C%zRWXrDHng55Ga+HCYdhuXok-8Q16%XH&Awn-Y1$MR55AJ1kRu.ds&Xkr55LuJbSeTnvX!i/55v155s*?.F+QhzJcLSh+I$KmZ&fX$EBDFOg
check timing 769 ?WGSvVxUNmyJQyayNj@mJtiypaVDbiE;*JXbueS;j;vCHg/ZCheDuxl@x;?RQiGVW78!JAIPHm@weFdbk+YslLfZtVa%GKyGU*EGsTtegebHBLvt*q@l.Ytx
check timing 965 kx%fib+UuLxM&GhcJs;L-.@AGM&Ib;+;eWGDkjbBOPtk+PgR+Eu$bgYtQ1$PDwM!PvN40;lEmD1!rakVTt50*uYCtewSFRvuy55NSkuS*G/SEiZy55wveuJk
check timing 1277 mvBmWp.48KpSl&pPnVzb!?dIhW?KwrsTvbjz&Keup-PgGauespA%TQi%+TUv/AFniYiJh.Wild-QI!WrA-apRfJkrdqOjuJxrY.iJwPiV47N1khuMAtb;?NY
check timing 1542 g+/$-NU!Pgx1h-WSMT!wBWAI@cQbU1z&XSBGuqJA?$ovV+J/FS%u!%a-lYte+pe?ZQ%;*CSBJkG*Td;dF$S!O+xoIxHNzMB*lsaI*hoi.?c+2MrksA+-;a;U
check timing 1663 VPQ-bHt/ndiRdTUXEFWGlHIRg@pG1*nkudqupV+oliDt!ToboG1vUDHQN%P*N!.Xd&*UDzdcnCwkdwWr%@VXk+-@cT!RIsBK?*kPae.JK;KNYbSk.QAig*NG
check timing 1783 s&J.ljkpQEnkKZabPrjm+&1;Pmfxet*yQ%OHcN/SYyWMK.b1esHdwyTlfjYB?p.@NY!;mBNkxFZdH&%/ij1@?wFungkrqYsJ@NCd.wihHINHA*jF;kdrlWP?
check timing 1903 Rxay-HUr@1XMl@oaLx113b?qa@NEAf+Cs1U8a*nzNoWqxDPfSQ.-IL?OAgJzOX-zIFpb-ijU*FAvqg@u&gvrMnA3YO-N-Xba/rkFuvdM6CmKPG;LfNUw1?f$
check timing 2147 N-SpkBMN5Y$u;adLyj.$k&HQGkLvgXd+TNeiPkSiDbr*&rafWSrXRUZd?QK*JC;1GAKCN24C&zidB.+&mCRQ54HVYH?J$GLlHXr4T$Z$OuGnsM!DQOh$pXz1v
check timing 2349 hOFHraqyAQrBy*Bxjcy!/!e*a*;z-WJoXPghUhCKq%RLiShnflFb$FH14CILDGI-hDnd&sIE-Q!b%qfrZg;+CQMCjHqR2DJhrStqJF&Bdkb+hP$yGgiQfeiv
check timing 2482 Fl65RxPRXufAQ*1WRkrTjT+HkBmeK;wzdAo?iOu*%Z*AK26ZAyYw&xi&!iNT49%.?NZv-xI?/1?7gBVZNk@?@rE*%RwU/D1%hP+tKr@DBLrcJYUCHDh$SxRL
check timing 2742 &OYf@yM!XtTrHvfson?RKntvHYfySNVEX!likdTcTJ;VCmkiBJZ!20phfRD?U?Y*fNT55IgmeOsR.?kRtl4kARH*@tc@XcIwyTDQPnw;bryRWK&nKsxeboAv
check timing 2936 ?EN8gP.VlifdhaP+/TQxQbsDUTW@Pdsxa$kfoAxoYRs9hSxtmMc$ANB7?dM5rUJN.Sywh?;Si-q%;V*atmiAJxyoAkV!vpib!U%dQumfdfuJ%10ShOba5C+I
check timing 3093 ?Ep+oFa?&lRqda!RlKG+jBnM+xtvYi.;U*NK*BMQ;Q$WSRd&nDqbJ-;Kfupswq!uz*c$EX@v;zCACVJs*NSlUTxruGfA/smva!Dv?rLOW1UK+*F&$w/1$Pmx
check timing 3213 UrZJyiK!*1hI$ESAO.bzXx$P@vhxIj*Lrg%q/BKVo!222-l&ON+kxbeqs&MQfioGRj&Mzv/hC%c-shbhLNKoROoWhDZdfEU-aVJo*SbdYSeWUR+pMbLBXU!z
check timing 3552 /B/lnFVOJzSWxt&;EjYwm64Q7@CpFih%xERP.k@1OpvaF%z?dJUIfJpzf*MIec/WguZ&lvK*zjqHin!&sigOLs?;Cn1s!IMKIoJx*F;XLmCzNGcmMHl?QaVD
check timing 3740 r18X@%Fs*.-YnUe35DoWx*Mw!lFLR+25M$mGxWiRQCaeu55WZkQ1WfIi1IqD55r.?YJ/NypA*at55ovwjo;%jLxcxb26poLHVDJIL-&Zd/z?wr$WtreL1!Rv
check timing 4115 S&PBV;.LOdFj/S&zjIPfIYvR!$hT+-?V.uQHz!fWrKsq@pG/@eXSapBvcA@FOpYSfPWNF?qxTvU-noU1z;Q/1AZBkN$?frYJE/2eQ/CD@&MfQMxP;NWKANqv
check timing 4236 !Uc1gOCjTptWjHvauUimw!-?BgcmD;rfcWd!SAqgjf?1IEZqYJqrwvZwy$URbCwTbCEXR!e*XB.C73RykWcFlMvIf!@Hm/KYqL+1uj;RMtjF/MTl.xiy+LvW
check timing 4427 BDrWSsXe-Wv.shvZ?VxPtxyiA@xCrAaRM$+TyaqtE?zy!nF%PkLQENy35.EDSgKrAipR!26*172sEW.lkwVHLq!T54KWRyctWM*ApIUboFfu%55KAmOkErac
check timing 4878 g%tl55Csh1OYt;V&.Af
check grabber 0 A
check race 0 bx67M67!67l67L67R37%37l29s67j67y222n196-R67w62N67T67X67z67-67+29D37H37S103s74I72P200UB67i71G68&66k67q21?147;66T61%67W67@
check race 2882 x37M84o78m72A96m551n37F67b67w67X67-98i169g169*239M5A67T67p
check mover:0 0 F
check mover:1 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:1 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:3 0 F
check trigger:0 0 u
check trigger:1 0 u
check trigger:2 0 u
check trigger:3 0 k
check prop:0 0 /wmZnEncu;Y
check prop:1 0 C+@f/&yCJyY
check prop:2 0 .AJAe@vSACk
check prop:3 0 ljxheaVW&eJ
end 4832681db5fd3adc
