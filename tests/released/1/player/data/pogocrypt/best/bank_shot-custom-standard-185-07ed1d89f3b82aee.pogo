pogo-replay 1
recording rules=1 ticks=185 finish=185 carrots=1 facing=0
identity name=bank_shot map=5272aaaa2c9dae82 tuning=f3a607abfcd6fa55 inputs=75ccab0156e49d37 ode=bb85c73917633a6b
level ../levels/bank_shot.map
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

185 move=0,1

event 1 bounce default
event 27 carrot 0
event 69 bounce default
event 89 checkpoint 0
event 137 bounce default
event 185 finish
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 146:6.04,0,0.37 157:6.5,0,0.67 168:6.96,0,0.8 179:7.42,0,0.76 185:7.67,0,0.66
check all 0 nGg;SgC@ycACUP$uz$+/Tsz&$nICdUE.%aVJIucXDzs$otr/YBWaBFEy!iRviQNhGV;XqyFYzVjA;VEM!@&yrFPeMLhgFXMKkgGF;W+eHu.cNwsGwyuIvEzI
check all 40 z-JIVoY%eiwGz$uqC$velNRX?%@a*teOhifn&uwY$KGMz-D*?.ylMuWbP+Sh?tUVEmIFEZ;RwVoa*S-lw/zpXOywVfN*YZfb!ehE*Kxnj;fCTBkAFm.GK+yY
check all 80 hIe.;XG+ihFkcN!?EQKkocr*ZydVf%o%CqxTxrsiLecUT-PwUgeUZdGwet+PuEPH/&*LYVgVFswhVZ.AqZ%O%J?fpr$/HZp?AUXc;cgz+EQ?DdenpSS!SbSn
check all 120 lsf.-ztUQpAhD;w/LAX$Jrik%qbmmmtXfZ$+yJIG.WoUOdqTsMyOyHdthBm;oklvvzjU%qjKSux@&@lzx.iqIlZ&SvC/vBfAXtWE+S.DnwTYlssyBz;$&pmG
check all 160 .thAJA/hkEZ/f%DqItTrYjasLliAHWIjupBcAYJyyjretWnC;r;s$/;;pG.ma%Cq+;A?tD!B!bXJ.P
check input 0 qz
check rider 0 .XlKPkj%!TFcYo!fNzYc@DQh&mLGUJB@eL.m%PYGSp?mbpBTH!%R+m?y%eKL1Gz*iNs.EU*GCG&rc;bdbOSwW%/CLYoQoOJ-Fc-SeXzu@jBE*LfwhYDigHSQ
check rider 120 H.Hz*&J?ukNgBGZ$%eJ?Cl+nBSUjrTHU+Da;%cQDF+Bx.Q;nh$J.SMJHx1rt&WhGiX
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;
check grabber 0 A
check race 0 CQ25I41P19f47+47N
end d2b3c4b8fafe98b0
