pogo-replay 1
recording rules=1 ticks=240 finish=0 carrots=0 facing=0
identity name=crate_through_rider map=b1e637751f5600b1 tuning=f3a607abfcd6fa55 inputs=8eaac018eb35925f ode=bb85c73917633a6b
level crate_through_rider.map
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

240 plant

entity prop:0 a
event 1 plant
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose prop:0 position 0:0,0,4 10:0,0,3.92 20:0,0,3.71 30:0,0,3.35 40:0,0,2.86 52:0,0,2.12 65:0,0,1.78 76:0,0,1.32 86:0,0,0.76
pose prop:0 position 90:0,0,0.5
pose prop:0 turn 0:1,0,0,0
check all 0 bAMiZUF/NPq!SE?ag;Nx..cfwBsKFt@iWSnZGbGhy$VRRPTUJmzv.JjlL%UK**z!EnzjRpymRcLxmtcQwLdwofikvpFIWOZhoJqnBkAVdUx*n$wLNAva.&!K
check all 40 udFdX&B@HewOMyunPu-Ft?$?v.aPBAZxqtUcPDiN?a.AnmKsa-SUaYokxL?ecK-!AXodUq%oRrxD&xbtjvj!tI;vkj?xKC?EupHCTwUcwhypadCjoVicLF!A
check all 80 fA-gSBMWfCnbOKqqmgdQy.N+;Iom/ev*KJjprSuZVWk%iiRf.ZBf;ZLtRKsFZ%ehc-KuaWNcRMG%YM-EOUvTzUa/.BEwaR.YxhmSQHY$%CRw!GDsxZFr.zfD
check all 120 I+hbuaBm/zDJBk@ZWJFVlCc;+ber?kLjxMlfFSx%xcfC-KK$eQKRS.PvgtnazV$LQtRk/axEU*CW?;CYoZow/dkoxiRbdcA$XZ*EOIfaS;FMFW/gAbupBo*L
check all 160 Nea-imCWhyXRHbtCvdwYrXwOpPmMDsD+B-P-pw%TxTUzDRkl-BaCtJBTO@WIB/F%Q-JystNbrFZnbtNs;WCPdHxMvmrEZkpVHmaDo/CxqHAevkeGklF+-dDN
check all 200 yesmmNZpZqexq&Idi+FEGjKTYiSJsm/h?JfFBax/MHcwFZNt*coNQN$qTJtRBWqE;RO%cZ+ogGYl*%ZBRz/pV?tsDF?DWQJeZL;UyJujHRQu&fmbGLdfvJHJ
check all 240 Xqs
check input 0 qbM
check rider 0 .N
check timing 0 bE
check grabber 0 A
check race 0 Cx
check prop:0 0 stiz&FGenCeowh@t;UENswK?fXvts;jhQ*+nQZdpvwpT*RUSaQbQobY.j$QHnta@ut1TPcymsz-@jHj-/hCXE-B1u-CKkhUAU-X.T*!+opjsze@D
end 20233fdd9e1eb419
