pogo-replay 1
recording rules=1 ticks=240 finish=0 carrots=0 facing=0
identity name=yard map=fa8b928a483fdbea tuning=8500ec11abfbbd80 inputs=c106e4ec73a6ff6b ode=bb85c73917633a6b
# Facing +Y, the stick pushed right leads along +X, at bounce_speed, over a seam that is not felt.
level maps/yard.map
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
set grip 150
set upright_torque 30000

240 move=1,0 yaw=90
expect player.vx == 5 +- 0.001
expect player.y == 0 +- 0.001
expect player.x == 10 +- 0.1
expect player.highest == 0.8 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 146:6.04,0,0.37 157:6.5,0,0.67 168:6.96,0,0.8 179:7.42,0,0.76 190:7.88,0,0.55 200:8.29,0,0.22
pose rider position 205:8.5,0,0 214:8.88,0,0.37 225:9.33,0,0.67 236:9.79,0,0.8 240:9.96,0,0.8
pose mover:0 offset 0:0,0,0 240:4,0,0
pose mover:1 offset 0:0,0,0 240:0,0,2
check all 0 Onb;yTPnSKT.ACj@RrKCmpRPJ%MdRthk*b;L*XPuT%NgUPo$FiU&tMKEbLVfN*cLWCPSi$PSX;whDP+OovHFkRxLRDSVSvcEf&UgAJfk@EZ*McfZI*FPoaGf
check all 40 ;-otls%gfdKHwbOl;Z!tWKOfE@TJOsxJtm&ctOzmGSArWZVaqAROhyv;NebLf;Kp.!s/XydfvnVwf$Mv?P.x-HHHjk.IDzuwYvkjqxGSO$P$VnA*eyDT$qha
check all 80 zwygcLJZ!wulESdNAhi/;PnQG;MVz$ho$M;MzRXBaYOtFPH@a@ZJp$rbHrH/muwNk;tTabi&GpC/c%I%QKzPa!Aym@%ChTaoMxIxrV/mwhmc?%MDTklfwU*Q
check all 120 e*@*tyshje.neQ!yqNKzY$%r?RGYj.?-@gxsKT+sRchPT.LXFaWi$yaq?.fIw+BNgVHrdgkl+YpGmaxC!kubSpM.GVccmH%UiUJ?+VkyxZl@bTxpZcyYjSul
check all 160 kfpy&OC-@QmE;&ecKzpu$&hLhdBSlf+*AWrq&ufQ*eCAxT.VR%ibCK@nSRai+qPMq%DvnlNJHPgp.h.FqO%OOnLjpHJ;*dowubTGls.zTuj$gWYz$-UBlb?c
check all 200 @moVjCQR/;DJQXBQYrRUTAP+vA@$-wPDSn&H&v+.W.qRdT++iM%Zuhpx-&yk%+Sl?TKRQJOYxaT+;Ur-CaxgGSXVLHEjh%sHBaAeqDQAJQX*feyfm;;&?y;G
check all 240 uuu
check input 0 q?
check rider 0 .XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL1Gz*iNs.EU*GCG&rc;bdbOSwW%/CLYoQoOJ-Fc-SeXzu@jBE*LfwhYDigHSQ
check rider 120 H.Hz*&J?ukNgBGZ$%eJ?Cl+nBSUjrTHU+Da;%cQDF+Bx.Q;nh$J.SMJHx1rt&WhGiXhRdxqjRFvF+g.T?ZGK;%wX%BfWvWTN*lt+jaI@vjRCnSYU?f*KuWRy
check rider 240 o
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;55NUvGh;aiwb/Dq
check grabber 0 A
check race 0 CQ67z67K67N
check mover:0 0 FK
check mover:1 0 FK238G
end bae75d292c2a1830
